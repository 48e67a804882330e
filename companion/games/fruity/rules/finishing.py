"""Just the result: the children are named in the order in which they finish."""

from companion.engine.moves import Step
from companion.games.fruity.rules import events, refusals
from companion.games.fruity.rules.baskets import update_place
from companion.games.fruity.rules.moves import Finish, FixPlaying
from companion.games.fruity.rules.state import State


def finish(state: State, move: Finish) -> Step[State]:
    if state.players[move.seat].full:
        raise refusals.AlreadyFinished(move.seat)
    state = _with_full(state.with_turn_had(*state.playing), move.seat, True)
    return Step(state, events.Finished(move.seat, state.rank(move.seat) or 0))


def place_the_last(state: State) -> Step[State]:
    """Once someone has finished, a child who is left alone takes the last place."""
    if state.finished or not state.places or len(state.filling) > 1:
        return Step(state)
    [seat] = state.filling
    state = _with_full(state, seat, True)
    return Step(state, events.CameLast(seat, state.rank(seat) or 0))


def take_place_back(state: State, move: FixPlaying) -> Step[State]:
    """Whoever came last did so only because all the others had finished, and plays on too."""
    if not state.players[move.seat].full:
        raise refusals.NoPlaceToTakeBack(move.seat)
    if not state.filling and len(state.places) > 1:
        [last] = state.places[-1]
        if move.seat == last:
            raise refusals.LastAnyway(last)
        state = _with_full(state, last, False)
    return Step(_with_full(state, move.seat, False), events.PlaceTakenBack(move.seat))


def _with_full(state: State, seat: int, full: bool) -> State:
    return update_place(state.with_player(seat, full=full), seat)
