"""Who won: the first out, or under the advanced rule the highest score."""

from dataclasses import replace
from math import inf

from companion.engine.outcome import Outcome, Standing, ranks
from companion.games.guju_guju.state import BONUS, State


def outcome(state: State) -> Outcome:
    if not state.finished:
        return Outcome(False, tuple(Standing(player.name) for player in state.players))
    scored = state.advanced and state.all_counted
    earning = bonus_fruits(state) if scored else []
    standings, merits = [], []
    for seat, player in enumerate(state.players):
        bonus, cards = BONUS * (player.identity in earning), player.cards or 0
        standing = Standing(player.name)
        if scored and not player.gone:
            remark = f"{f'+{bonus}' if bonus else 0} - {cards} = {bonus - cards}"
            standing = Standing(player.name, bonus - cards, remark=remark)
        standings.append(standing)
        merits.append(-inf if player.gone else _merit(state, seat, bonus - cards, scored))
    players = (replace(s, rank=rank) for s, rank in zip(standings, ranks(merits), strict=True))
    return Outcome(
        True,
        tuple(players),
        contested=scored or bool(state.piles or (state.out and not state.advanced)),
    )


def _merit(state: State, seat: int, total: int, scored: bool) -> int:
    if state.advanced:
        return total if scored else 0
    # A basic game that was ended early goes to the smallest hand.
    return total if state.by_card and not state.out else seat in state.out


def leaders(state: State) -> list[str]:
    return list(state.most) or _highest(state.tops)


def bonus_fruits(state: State) -> list[str]:
    options, leading = state.setup.options, leaders(state)
    owned = [player.identity for player in state.players if player.identity and not player.gone]
    if options["tie"] == "none" and len(leading) > 1:
        return []
    if options["unowned"] == "best" and not set(leading) & set(owned):
        leading = _highest({fruit: state.tops[fruit] for fruit in owned})
    return [] if options["tie"] == "none" and len(leading) > 1 else leading


def _highest(tops: dict[str, int]) -> list[str]:
    return [fruit for fruit, count in tops.items() if count == max(tops.values())]
