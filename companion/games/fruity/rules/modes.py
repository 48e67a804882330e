"""Changing how much of a game is tapped in."""

from companion.engine.moves import Step
from companion.engine.values import replace
from companion.games.fruity.rules import events, refusals
from companion.games.fruity.rules.cards import BOX, NO_CARDS
from companion.games.fruity.rules.moves import Track
from companion.games.fruity.rules.state import Player, State, first_draw_pile

_LIGHTEST_FIRST = ("result", "baskets", "cards")


def track(state: State, move: Track) -> Step[State]:
    """Less can be tracked from any moment, and more only until something has been entered."""
    if move.mode == state.mode:
        raise refusals.AlreadyInMode()
    if state.begun and _LIGHTEST_FIRST.index(move.mode) > _LIGHTEST_FIRST.index(state.mode):
        raise refusals.TooLateToTrackMore()
    state = replace(
        state,
        mode=move.mode,
        players=tuple(_as_tracked(player, move.mode) for player in state.players),
        unseen=BOX,
        draw_pile=first_draw_pile(len(state.playing)),
        discards=NO_CARDS,
        phase="setup",
    )
    return Step(state, events.ModeChanged(move.mode))


def _as_tracked(player: Player, mode: str) -> Player:
    """With no turns to go by, a basket is the sign that a child has cards and is playing."""
    if player.basket:
        player = replace(player, dealt=True, had_turn=True)
    return replace(player, hand=NO_CARDS, basket=() if mode == "result" else player.basket)
