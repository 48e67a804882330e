"""What the caller says aloud."""

from collections.abc import Iterator

from companion.engine.game import Turn
from companion.games.guju_guju.rules import events
from companion.games.guju_guju.rules.state import State
from companion.language import _
from companion.ui.seat_messages import whose_turn


def call(turn: Turn[State]) -> Iterator[str]:
    state, who = turn.after, turn.after.setup.players
    if state.penalty and not turn.before.penalty:
        yield _("Wrong pile, {name}!", name=who[state.penalty.seat])
    elif events.FrenzyBegan() in turn.events:
        yield _("Frenzy!")
    elif _is_calm(state) and (state.turn != turn.before.turn or not _is_calm(turn.before)):
        yield whose_turn(who[state.turn])


def _is_calm(state: State) -> bool:
    """Whether the table is waiting for one player's card."""
    return bool(state.piles) and not (state.frenzy or state.penalty or state.finished)
