"""How moves from different phones bear on each other."""

from collections.abc import Sequence

from companion.engine.moves import Move, seat_of
from companion.engine.roles import NamedFact
from companion.games.furruits.rules import moves
from companion.games.furruits.rules.state import State

_QUICK = (moves.QuickApple, moves.Protect, moves.ProtectLast, moves.Sell, moves.SellForTotal)
_OF_A_TURN = (moves.Draw, moves.Discard, moves.Protect, moves.Inflate, moves.Swap, moves.Sell)
_CORRECTIONS = (moves.FixHand, moves.FixProtection, moves.FixScore)
# Each of these concerns one player alone.
_PERSONAL = (*_QUICK, *_CORRECTIONS, moves.Draw, moves.Discard, moves.Inflate, moves.Score)

NEXT_THINGS = (*_OF_A_TURN, *_QUICK, moves.Stop, moves.Skip, moves.QuickInflate)


def fact(move: Move) -> NamedFact | None:
    match move:
        case moves.OpenMarket(coins):
            return NamedFact("market", frozenset(coins))
        case moves.Give(seat, card):
            return NamedFact(("gift", seat), card)
        case moves.Score(seat, number, coins) | moves.FixScore(seat, number, coins):
            return NamedFact(("score", seat, number), coins)
    return None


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


def unaffected(state: State, move: Move, missed: Move) -> bool:
    if _unrelated(move, missed) or _unrelated(missed, move):
        return True
    if isinstance(move, moves.Stop):
        return isinstance(missed, moves.Give) and missed.seat != move.seat
    return isinstance(move, (*_OF_A_TURN, moves.Give)) and _is_an_ordinary_turn(state, missed, move)


def _unrelated(one: Move, other: Move) -> bool:
    match one, other:
        case moves.QuickInflate(), moves.QuickInflate():
            # The same fruit twice may be one card, entered again after a change of scorekeeper.
            return one != other
        case moves.QuickInflate(fruit), moves.Sell(terms=terms):
            return not dict(terms.fruit).get(fruit)
        case moves.QuickInflate(), _:
            return isinstance(other, _PERSONAL)
    return isinstance(one, _CORRECTIONS) and isinstance(other, _PERSONAL) and one.seat != other.seat


def _is_an_ordinary_turn(state: State, missed: Move, move: Move) -> bool:
    """It is another player's, and it neither asks anyone else for a card nor cancels a question."""
    if seat_of(missed) == seat_of(move):
        return False
    match missed:
        case moves.Draw(card="draw"):
            # Until its cards are drawn, nothing tells a forced draw from the one after it.
            return not any(effect.card == "draw" for effect in state.effects)
        case moves.Draw(card=card):
            return card != "rotate"
        case moves.Stop(target=target):
            return target.card in ("look", "double")
    return isinstance(missed, (*_OF_A_TURN, moves.Give))
