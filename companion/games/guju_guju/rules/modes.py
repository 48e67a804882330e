"""Changing how much of a game is tapped in."""

from companion.engine.moves import Step
from companion.engine.values import replace
from companion.games.guju_guju.rules import events, refusals
from companion.games.guju_guju.rules.moves import Track
from companion.games.guju_guju.rules.state import State


def track(state: State, move: Track) -> Step[State]:
    """The referee can be dropped at any moment, and taken on only until the cards are played.

    Hands and piles are forgotten, as the next card that nobody enters would make them wrong.
    """
    if move.mode == state.mode:
        raise refusals.AlreadyInMode()
    if move.mode == "cards" and state.begun:
        raise refusals.TooLateToTrackMore()
    state = replace(state, mode=move.mode, piles=(), frenzy=None, penalty=None, have_played=())
    for seat in state.playing:
        state = state.with_player(seat, cards=state.hand_size if state.by_card else None)
    return Step(state, events.ModeChanged(move.mode))
