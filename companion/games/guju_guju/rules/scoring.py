"""Who won: the first out, or under the advanced rule the highest score."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from companion.engine.outcome import Outcome, Standing, Winning
from companion.games.guju_guju.rules.cards import BONUS
from companion.games.guju_guju.rules.state import State

WINNING = Winning.HIGH


def outcome(state: State) -> Outcome:
    standings = [
        Standing(
            name,
            left=state.players[seat].gone,
            took_part=not state.version.turns_count or state.took_part(seat),
        )
        for seat, name in enumerate(state.setup.players)
    ]
    # An advanced game is won on points alone, so it is not decided until all is counted.
    known = bool(state.out or state.have_played) and (state.all_counted or not state.advanced)
    ranked = _ranked(state, standings) if state.finished and known else []
    decided = bool(ranked) and not state.abandoned and _is_earned(state, ranked)
    players = ranked if decided else standings
    return Outcome.of(players, finished=state.finished, early=state.ended, decided=decided)


def _ranked(state: State, standings: Sequence[Standing]) -> list[Standing]:
    earning = bonus_fruits(state) if state.advanced else []
    parts = [(BONUS * (player.identity in earning), player.cards or 0) for player in state.players]
    merits = [_merit(state, seat, bonus - cards) for seat, (bonus, cards) in enumerate(parts)]
    return [
        replace(each, rank=rank, total=bonus - cards, bonus_and_penalty=(bonus, cards))
        if state.advanced and not each.left
        else replace(each, rank=rank)
        for each, (bonus, cards), rank in zip(standings, parts, WINNING.ranks(merits), strict=True)
    ]


def _is_earned(state: State, ranked: Sequence[Standing]) -> bool:
    """An early end needs winners who have got rid of at least one card."""
    if state.out or state.version.win_with_a_full_hand:
        return True
    winners = (player for player, each in zip(state.players, ranked, strict=True) if each.winner)
    return all((player.cards or 0) < state.hand_size for player in winners)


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
