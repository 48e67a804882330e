"""The way in: hands a move to its rule."""

from collections.abc import Sequence

from companion.engine import seats
from companion.engine.moves import Correction, Move, SeatMove, Step
from companion.engine.roles import NamedFact
from companion.engine.ruleset import Rules
from companion.games.guju_guju.rules import (
    corrections,
    dealing,
    modes,
    moves,
    referee,
    refusals,
    results,
)
from companion.games.guju_guju.rules.cards import FRUITS
from companion.games.guju_guju.rules.state import State

_BEFORE_IDENTITIES: Rules[State] = {
    moves.Identity: results.identity,
    moves.FixIdentity: corrections.identity,
    moves.Track: modes.track,
    seats.Leave: corrections.leave,
    seats.Late: dealing.late,
    seats.Join: dealing.join,
    seats.End: corrections.end,
    seats.Abandon: seats.abandon,
    seats.FixSeats: seats.change_order,
    seats.FixRule: dealing.house_rules,
}
_EITHER: Rules[State] = {
    seats.FixTurn: corrections.turn,
    moves.FixCards: corrections.cards,
    moves.FixTops: corrections.tops,
    moves.FixPile: corrections.pile,
    **_BEFORE_IDENTITIES,
}
_WITH_RESULTS: Rules[State] = {
    moves.Out: results.out,
    moves.CardsLeft: results.cards_left,
    moves.CountTops: results.count_tops,
    moves.Most: results.most,
    moves.FixOut: corrections.out,
    moves.FixMost: corrections.most,
    **_EITHER,
}
_BY_CARD: Rules[State] = {
    moves.Layout: referee.layout,
    moves.Flip: referee.flip,
    moves.Cover: referee.cover,
    moves.Replace: referee.replace_pile,
    **_EITHER,
}
_ADVANCED = {moves.FixMost, moves.Identity, moves.CardsLeft, moves.CountTops, moves.Most}
_FACTS = (moves.Identity, moves.Out, moves.CardsLeft, moves.CountTops, moves.Most)

TURN_MOVES = (moves.Flip, moves.Replace)
NEXT_THINGS = (*TURN_MOVES, moves.Cover)


def apply(state: State, move: Move) -> Step[State]:
    kind = type(move)
    rule = (_BY_CARD if state.by_card else _WITH_RESULTS).get(kind)
    if not rule:
        raise refusals.OnlyWithResults() if state.by_card else refusals.OnlyCardByCard()
    if kind in _ADVANCED and not state.advanced:
        raise refusals.OnlyAdvanced()
    if state.finished and (kind is seats.FixTurn or not isinstance(move, Correction)):
        raise seats.GameOver()
    if isinstance(move, SeatMove) and kind is not seats.Join:
        seats.check_playing(state, move.seat)
    if kind not in _BEFORE_IDENTITIES and state.without_identity:
        raise refusals.IdentitiesFirst(state.without_identity)
    return rule(state, move)


def independent(state: State, move: Move, missed: Sequence[Move | None]) -> bool:
    """Each of these states a fact of its own, and a second report of it is refused anyway."""
    return isinstance(move, _FACTS)


def up(state: State) -> list[int]:
    if state.finished:
        return []
    if state.without_identity:
        return state.without_identity
    if not state.piles:
        return state.uncounted if state.out else []
    if state.penalty:
        return [state.penalty.seat]
    return state.playing if state.frenzy else [state.turn]


def fact(move: Move) -> NamedFact | None:
    match move:
        case moves.Identity(seat, fruit):
            return NamedFact(("identity", seat), fruit)
        case moves.Out(out):
            return NamedFact("out", frozenset(out))
        case moves.CardsLeft(seat, cards):
            return NamedFact(("cards", seat), cards)
        case moves.Layout(fruits):
            return NamedFact("layout", fruits)
        case moves.Most(fruits):
            return NamedFact("tops", frozenset(fruits))
        case moves.CountTops(tops):
            leading = (
                fruit for fruit, piles in zip(FRUITS, tops, strict=True) if piles == max(tops)
            )
            return NamedFact("tops", frozenset(leading), detail=tops)
    return None


def unaffected(state: State, move: Move, missed: Move) -> bool:
    """In a frenzy, all cover at once. The order matters only on one pile."""
    if not (isinstance(move, moves.Cover) and isinstance(missed, moves.Cover)):
        return False
    return move.seat != missed.seat and move.pile != missed.pile


def unfinished(state: State) -> int:
    return bool(state.frenzy) + bool(state.penalty)


def carried_over(state: State) -> list[SeatMove]:
    identities = enumerate(player.identity for player in state.players)
    return [moves.Identity(seat, fruit) for seat, fruit in identities if fruit]
