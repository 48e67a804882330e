"""Someone who comes late, or comes back, joins at a round's start, with 0 for those missed.

The score sheet does not know how far a round has got, and so seats them at any time.
"""

from companion.engine import seats
from companion.engine.moves import Step
from companion.games.furruits.rules import events, refusals
from companion.games.furruits.rules.cards import SEATS
from companion.games.furruits.rules.moves import QuickApple
from companion.games.furruits.rules.state import State


def late(state: State, move: seats.Late) -> Step[State]:
    seats.check_may_be_late(state, move.seat)
    if state.solo:
        raise seats.TooLateToBeLate()
    state = state.with_player(move.seat, gone=True, to_come=True, scores=(0,), missed=(1,))
    return Step(state, seats.Absent(move.seat))


def join(state: State, move: seats.Join) -> Step[State]:
    seats.check_away(state, move.seat)
    _check_may_join(state)
    player = state.players[move.seat]
    state = state.with_player(move.seat, gone=False, to_come=False)
    has_cell = state.scores_only and player.as_played[state.round - 1] is not None
    if not (has_cell and state.version.sheet_outlasts_absence):
        missed = tuple(number for number in player.missed if number != state.round)
        filled_in = tuple(number for number in player.filled_in if number != state.round)
        state = state.with_player(move.seat, missed=missed, filled_in=filled_in)
        state = state.rejoin_round(move.seat)
    return Step(state, events.JoinedRound(move.seat, state.round))


def check_arrival(state: State) -> None:
    """An arrival waits while Protection can still take back the bust that ended the last round."""
    _check_may_join(state)
    bust = state.last_move if state.last_round else None
    if isinstance(bust, QuickApple) and state.players[bust.seat].protection:
        raise refusals.MarketFirst(state.round)


def _check_may_join(state: State) -> None:
    if state.solo:
        raise seats.NoLatecomers()
    seats.check_free_seat(state, SEATS[-1])
    if not state.scores_only and (state.any_drawn or not state.round_is_fresh):
        raise refusals.JoinAtRoundStart()
