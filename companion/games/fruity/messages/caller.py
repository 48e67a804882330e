"""What the caller says aloud."""

from collections.abc import Iterator

from companion.engine.game import Turn
from companion.games.fruity.messages.names import name
from companion.games.fruity.rules import events
from companion.games.fruity.rules.state import State
from companion.language import _
from companion.ui.seat_messages import whose_turn


def call(turn: Turn[State]) -> Iterator[str]:
    before, state, who = turn.before, turn.after, turn.after.setup.players
    for event in turn.events:
        match event:
            case events.Laid() | events.Drew() | events.Discarded() | events.Passed():
                yield _("{fruit}!", fruit=name(event.fruit))
            case events.BasketFilled(seat):
                yield _("{name} filled the basket!", name=who[seat])
    in_play = state.by_card and state.phase != "setup" and not state.finished
    if in_play and (state.turn != before.turn or before.phase == "setup"):
        yield whose_turn(who[state.turn])
