"""How moves from different phones bear on each other."""

from collections.abc import Hashable, Sequence

from companion.engine.moves import Move, seat_of
from companion.engine.ruleset import without_seats
from companion.games.furruits.rules import moves
from companion.games.furruits.rules.state import State

# Each of these concerns one player alone.
_QUICK = (moves.QuickApple, moves.Protect, moves.ProtectLast, moves.Sell, moves.SellForTotal)
_CORRECTIONS = (moves.FixHand, moves.FixProtection, moves.FixScore)
_PERSONAL = (*_QUICK, *_CORRECTIONS, moves.Draw, moves.Discard, moves.Inflate, moves.Score)


def reported(state: State, move: Move) -> Hashable:
    """In quick mode and on the sheet each key is one player's. Else a sale follows the hand."""
    if state.quick:
        return move
    return moves.Sell if isinstance(move, moves.Sell) else without_seats(state, move)


def independent(state: State, move: Move, missed: Sequence[Move | None]) -> bool:
    """The sheet's cells, the gifts for one Rotate, and each player's own row in quick mode."""
    if isinstance(move, moves.Score):
        cell = move.seat, move.round
        return all(isinstance(e, moves.Score) and (e.seat, e.round) != cell for e in missed)
    if not state.quick:
        return all(isinstance(each, moves.Give) for each in (move, *missed))
    return isinstance(move, _QUICK) and all(
        isinstance(each, _QUICK) and seat_of(each) != move.seat for each in missed
    )


def unrelated(one: Move, other: Move) -> bool:
    match one, other:
        case moves.QuickInflate(), moves.QuickInflate():
            # The same fruit twice is most likely one card, reported from two phones.
            return one != other
        case moves.QuickInflate(fruit), moves.Sell(terms=terms):
            return not dict(terms.fruit).get(fruit)
        case moves.QuickInflate(), _:
            return isinstance(other, _PERSONAL)
    return isinstance(one, _CORRECTIONS) and isinstance(other, _PERSONAL) and one.seat != other.seat
