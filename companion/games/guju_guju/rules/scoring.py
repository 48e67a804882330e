"""Who won: the first out, or under the advanced rule the highest score."""

from math import inf

from companion.engine.outcome import Outcome, Standing, Winning
from companion.games.guju_guju.rules.cards import BONUS
from companion.games.guju_guju.rules.state import State

WINNING = Winning.HIGH


def outcome(state: State) -> Outcome:
    names = state.setup.players
    if not state.finished:
        return Outcome(tuple(map(Standing, names)))
    # An advanced game is won on points alone, so it is not decided until all is counted.
    decided = bool(state.out or state.any_played) and (state.all_counted or not state.advanced)
    scored = decided and state.advanced
    earning = bonus_fruits(state) if scored else []
    parts = [(BONUS * (player.identity in earning), player.cards or 0) for player in state.players]
    merits = [_merit(state, seat, bonus - cards) for seat, (bonus, cards) in enumerate(parts)]
    players = (
        Standing(name, bonus - cards, rank, bonus_and_penalty=(bonus, cards))
        if scored and not player.gone
        else Standing(name, rank=rank)
        for name, player, (bonus, cards), rank in zip(
            names, state.players, parts, WINNING.ranks(merits), strict=True
        )
    )
    return Outcome.of(players, finished=True, early=state.ended, decided=decided)


def _merit(state: State, seat: int, total: int) -> float:
    if state.players[seat].gone:
        return -inf
    if state.advanced:
        return total
    # A basic game that was ended early goes to the smallest hand.
    return total if state.by_card and not state.out else seat in state.out


def leaders(state: State) -> list[str]:
    return list(state.most) or _highest(state.tops)


def bonus_fruits(state: State) -> list[str]:
    leading, ties_cancel = leaders(state), state.has_option("tie", "none")
    owned = [player.identity for player in state.players if player.identity and not player.gone]
    if ties_cancel and len(leading) > 1:
        return []
    if state.has_option("unowned", "best") and not set(leading) & set(owned):
        eligible = (f for f in owned if state.tops[f] or state.version.bonus_without_a_pile)
        leading = _highest({fruit: state.tops[fruit] for fruit in eligible})
    return [] if ties_cancel and len(leading) > 1 else leading


def _highest(tops: dict[str, int]) -> list[str]:
    return [fruit for fruit, count in tops.items() if count == max(tops.values())]
