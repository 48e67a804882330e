"""The way in: hands a move to its rule, then lets play run on."""

from collections.abc import Hashable, Sequence

from companion.engine import seats
from companion.engine.moves import Move, SeatMove, Step
from companion.engine.ruleset import Rules, without_seats
from companion.games.fruity.rules import baskets, corrections, moves, refusals, turns
from companion.games.fruity.rules.state import State

_EITHER: Rules[State] = {
    moves.Basket: baskets.enter_basket,
    seats.End: seats.end,
    seats.Leave: corrections.leave,
    seats.FixTurn: corrections.turn,
    moves.FixBasket: corrections.basket,
    moves.FixOrder: corrections.order,
    moves.FixHand: corrections.hand,
}
_WITH_BASKETS: Rules[State] = {moves.Lay: baskets.lay, moves.Unlay: baskets.unlay, **_EITHER}
_BY_CARD: Rules[State] = {
    moves.Deal: turns.deal,
    moves.Flip: turns.flip,
    moves.Discard: turns.discard,
    moves.Draw: turns.draw,
    moves.Pass: turns.pass_on,
    moves.FixLaid: corrections.laid,
    moves.FixDiscards: corrections.discards,
    moves.FixReshuffle: corrections.reshuffle,
    **_EITHER,
}

TURN_MOVES = (moves.Discard, moves.Draw, moves.Pass)


def apply(state: State, move: Move) -> Step[State]:
    rule = (_BY_CARD if state.by_card else _WITH_BASKETS).get(type(move))
    if not rule:
        raise refusals.OnlyWithBaskets() if state.by_card else refusals.OnlyCardByCard()
    if state.finished and not _allowed_after_the_end(state, move):
        raise seats.GameOver()
    if isinstance(move, SeatMove):
        seats.check_playing(state, move.seat)
    step = rule(state, move)
    return Step(turns.run_on(step.state), *step.events)


def up(state: State) -> list[int]:
    if state.finished:
        return []
    return list(state.owed) if state.phase == "setup" else [state.turn]


def reported(state: State, move: Move) -> Hashable:
    """One key lays a fruit and takes it back, so a second report of the first is the second."""
    if isinstance(move, moves.Lay | moves.Unlay):
        return move.seat, move.fruit
    return without_seats(state, move)


def independent(state: State, move: Move, missed: Sequence[Move | None]) -> bool:
    """Each child sees to their own basket, whatever the others are doing."""
    if isinstance(move, moves.Deal):
        # The same keys enter a basket and then a hand, so this is a second report of the basket.
        return not any(isinstance(each, moves.Basket) and each.seat == move.seat for each in missed)
    return isinstance(move, moves.Basket | moves.Lay | moves.Unlay)


def arrival(state: State, seat: int) -> tuple[list[Move], list[Move]]:
    """A latecomer is just a player who has no basket yet. Card by card, the deal is over."""
    if state.by_card or state.ended:
        raise seats.NoLatecomers()
    return [], []


def _allowed_after_the_end(state: State, move: Move) -> bool:
    """Taking a fruit back reopens a game, unless it was stopped."""
    return isinstance(move, moves.FixOrder) or (isinstance(move, moves.Unlay) and not state.ended)
