"""The way in: hands a move to its rule, then lets play run on."""

from collections.abc import Sequence

from companion.engine import seats
from companion.engine.moves import Move, SeatMove, Step
from companion.engine.refusals import IllegalMove
from companion.engine.roles import NamedFact
from companion.engine.ruleset import Rules
from companion.games.fruity.rules import (
    baskets,
    corrections,
    finishing,
    latecomers,
    modes,
    moves,
    refusals,
    turns,
)
from companion.games.fruity.rules.state import State

_ALWAYS: Rules[State] = {
    seats.End: turns.end,
    seats.Abandon: seats.abandon,
    seats.Leave: latecomers.leave,
    seats.Late: latecomers.late,
    seats.Join: latecomers.join,
    seats.FixSeats: seats.change_order,
    seats.FixRule: seats.change_rules,
    moves.Track: modes.track,
    moves.FixOrder: corrections.order,
}
_WITH_FRUIT: Rules[State] = {
    moves.Basket: baskets.enter_basket,
    seats.FixTurn: corrections.turn,
    moves.FixBasket: corrections.basket,
    moves.FixHand: corrections.hand,
    **_ALWAYS,
}
_WITH_BASKETS: Rules[State] = {moves.Lay: baskets.lay, moves.Unlay: baskets.unlay, **_WITH_FRUIT}
_BY_CARD: Rules[State] = {
    moves.Deal: turns.deal,
    moves.Flip: turns.flip,
    moves.Discard: turns.discard,
    moves.Draw: turns.draw,
    moves.Pass: turns.pass_on,
    moves.FixLaid: corrections.laid,
    moves.FixDiscards: corrections.discards,
    moves.FixReshuffle: corrections.reshuffle,
    **_WITH_FRUIT,
}
_WITH_RESULTS: Rules[State] = {
    moves.Finish: finishing.finish,
    moves.FixPlaying: finishing.take_place_back,
    **_ALWAYS,
}
_MODES = {"baskets": _WITH_BASKETS, "cards": _BY_CARD, "result": _WITH_RESULTS}

TURN_MOVES = (moves.Discard, moves.Draw, moves.Pass)
NEXT_THINGS = (*TURN_MOVES, moves.Flip)


def apply(state: State, move: Move) -> Step[State]:
    rule = _MODES[state.mode].get(type(move))
    if not rule:
        raise _wrong_mode(state, move)
    if state.finished and not _allowed_after_the_end(state, move):
        raise seats.GameOver()
    if isinstance(move, SeatMove) and not isinstance(move, seats.Join):
        seats.check_playing(state, move.seat)
    step = rule(state, move)
    if step.state.just_result:
        last = finishing.place_the_last(step.state)
        return Step(last.state, *step.events, *last.events)
    return Step(turns.run_on(step.state), *step.events)


def up(state: State) -> list[int]:
    if state.finished:
        return []
    return list(state.owed) if state.phase == "setup" else [state.turn]


def fact(move: Move) -> NamedFact | None:
    match move:
        case moves.Basket(seat, slots):
            return NamedFact(("basket", seat), frozenset(map(frozenset, slots)))
        case moves.Deal(seat, fruits):
            return NamedFact(("deal", seat), tuple(sorted(fruits)))
        case moves.Lay(seat, fruit) | moves.Unlay(seat, fruit):
            return NamedFact(("laid", seat, fruit), isinstance(move, moves.Lay))
    return None


def independent(state: State, move: Move, missed: Sequence[Move | None]) -> bool:
    """Each child sees to their own basket, whatever the others are doing. A place is not so."""
    if isinstance(move, moves.Deal):
        # The same keys enter a basket and then a hand, so this is a second report of the basket.
        return not any(isinstance(each, moves.Basket) and each.seat == move.seat for each in missed)
    return isinstance(move, moves.Basket | moves.Lay | moves.Unlay)


def _wrong_mode(state: State, move: Move) -> IllegalMove:
    if state.just_result:
        return refusals.NoFruitEntered()
    if type(move) in _WITH_RESULTS:
        return refusals.OnlyWithResults()
    return refusals.OnlyWithBaskets() if state.by_card else refusals.OnlyCardByCard()


def _allowed_after_the_end(state: State, move: Move) -> bool:
    """Taking a fruit or a place back reopens a game, unless it was stopped."""
    reopens = isinstance(move, moves.Unlay | moves.FixPlaying)
    return isinstance(move, moves.FixOrder) or (reopens and not state.ended)
