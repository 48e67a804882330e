"""Someone who comes late joins at the start of a round, with 0 for the rounds missed."""

from companion.engine import seats
from companion.engine.moves import Move, Step
from companion.games.furruits.rules import events, refusals
from companion.games.furruits.rules.moves import Join, Late
from companion.games.furruits.rules.state import State


def late(state: State, move: Late) -> Step[State]:
    seats.check_playing(state, move.seat)
    seats.check_others_remain(state, move.seat)
    if state.solo or state.market or state.round > 1:
        raise refusals.TooLateToBeLate()
    state = state.with_player(move.seat, gone=True, late=True, scores=(0,), missed=1)
    return Step(state, events.Absent(move.seat))


def join(state: State, move: Join) -> Step[State]:
    player = state.players[move.seat]
    if not player.late:
        raise refusals.NotAwaited(move.seat)
    _check_round_start(state)
    state = state.with_player(
        move.seat, gone=False, late=False, scores=player.scores[:-1], missed=player.missed - 1
    )
    return Step(state, events.Joined(move.seat, state.round))


def arrival(state: State, seat: int) -> tuple[list[Move], list[Move]]:
    if state.solo or state.finished:
        raise seats.NoLatecomers()
    _check_round_start(state)
    return ([], []) if state.round == 1 else ([Late(seat)], [Join(seat)])


def _check_round_start(state: State) -> None:
    if state.any_drawn or not state.round_is_fresh:
        raise refusals.JoinAtRoundStart()
