"""The keys that enter Guju Guju's moves."""

from collections.abc import Callable

from companion.engine.moves import Move
from companion.engine.refusals import IllegalMove
from companion.games.guju_guju.messages.events import describe
from companion.games.guju_guju.messages.names import face
from companion.games.guju_guju.messages.refusals import explain
from companion.games.guju_guju.notation import NOTATION
from companion.games.guju_guju.rules import RULES
from companion.games.guju_guju.rules.cards import FRUITS
from companion.games.guju_guju.rules.state import State
from companion.language import _
from companion.ui.buttons import Button, MoveButtons, draft_button
from companion.ui.corrections import table_draft
from companion.ui.keys import DONE, Dim, Key

MOVES = MoveButtons(RULES, NOTATION, describe)


def fruit_buttons(key: Callable[[str], Key]) -> tuple[Button, ...]:
    return tuple(Button(face(fruit).name, key(fruit), fruit) for fruit in FRUITS)


def count_key(state: State, move: Move, then: str = "") -> Key:
    """The pad's Done. If the count is refused it is dim, so that the pad says why."""
    try:
        RULES.apply(state, move)
    except IllegalMove as refusal:
        return Dim(DONE, explain(state.setup, refusal))
    return MOVES.key(state, move, DONE, then)


def other_counts() -> Button:
    return draft_button(_("Correct another count"), table_draft("cards"))
