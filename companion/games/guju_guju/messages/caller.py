"""What the caller says aloud."""

from collections.abc import Iterator

from companion.engine.game import Turn
from companion.games.guju_guju.rules import events
from companion.games.guju_guju.rules.state import State
from companion.language import _
from companion.ui.seat_messages import whose_turn


def call(turn: Turn[State]) -> Iterator[str]:
    state, who = turn.after, turn.after.setup.players
    if state.penalty:
        yield _("Wrong pile, {name}!", name=who[state.penalty.seat])
    elif events.FrenzyBegan() in turn.events:
        yield _("Frenzy!")
    elif state.piles and not (state.frenzy or state.finished):
        yield whose_turn(who[state.turn])
