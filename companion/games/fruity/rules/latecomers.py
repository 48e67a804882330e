"""People who come and go. Someone who joins is just a player who has no basket yet."""

from companion.engine import seats
from companion.engine.moves import Step
from companion.engine.values import replace
from companion.games.fruity.rules.cards import DEAL, NO_CARDS, SEATS
from companion.games.fruity.rules.state import State


def leave(state: State, move: seats.Leave) -> Step[State]:
    """Their cards are discarded, so that others can find them. A finisher keeps their place."""
    player = state.players[move.seat]
    if state.by_card:
        undealt = 0 if player.dealt else DEAL
        discards = state.discards.plus(*player.hand, *player.laid)
        state = replace(state, discards=discards, draw_pile=state.draw_pile + undealt)
    return seats.leave(state, move.seat, basket=(), hand=NO_CARDS)


def late(state: State, move: seats.Late) -> Step[State]:
    seats.check_may_be_late(state, move.seat)
    state = leave(state, seats.Leave(move.seat)).state
    return Step(state.with_player(move.seat, to_come=True), seats.Absent(move.seat))


def join(state: State, move: seats.Join) -> Step[State]:
    seats.check_away(state, move.seat)
    check_arrival(state)
    state = state.with_player(move.seat, gone=False, to_come=False)
    if state.by_card and not state.players[move.seat].full:
        state = replace(state.with_player(move.seat, dealt=False), draw_pile=state.draw_pile - DEAL)
    return Step(state, seats.Joined(move.seat))


def check_arrival(state: State) -> None:
    """Card by card, only until the deal is over."""
    if state.by_card and not (state.dealing and state.draw_pile >= DEAL):
        raise seats.NoLatecomers()
    seats.check_free_seat(state, SEATS[-1])
