"""Who won: the first out, or under the advanced rule the highest score."""

from companion.engine.outcome import Outcome, Standing, ranks
from companion.games.guju_guju.state import BONUS, State


def outcome(state: State) -> Outcome:
    names = [player.name for player in state.players]
    if not state.finished:
        return Outcome(False, tuple(map(Standing, names)))
    if not state.advanced:
        places = ranks([seat in state.out for seat in state.seats])
        return Outcome(True, tuple(Standing(n, rank=r) for n, r in zip(names, places, strict=True)))
    earning = bonus_fruits(state)
    parts = [(BONUS * (p.identity in earning), p.cards or 0) for p in state.players]
    totals = [bonus - cards for bonus, cards in parts]
    players = (
        Standing(name, total, rank, remark=f"{f'+{bonus}' if bonus else 0} - {cards} = {total}")
        for name, total, rank, (bonus, cards) in zip(
            names, totals, ranks(totals), parts, strict=True
        )
    )
    return Outcome(True, tuple(players))


def leaders(state: State) -> list[str]:
    return list(state.most) or _highest(state.tops)


def bonus_fruits(state: State) -> list[str]:
    options, leading = state.setup.options, leaders(state)
    owned = [player.identity for player in state.players if player.identity]
    if options["tie"] == "none" and len(leading) > 1:
        return []
    if options["unowned"] == "best" and not set(leading) & set(owned):
        leading = _highest({fruit: state.tops[fruit] for fruit in owned})
    return [] if options["tie"] == "none" and len(leading) > 1 else leading


def _highest(tops: dict[str, int]) -> list[str]:
    return [fruit for fruit, count in tops.items() if count == max(tops.values())]
