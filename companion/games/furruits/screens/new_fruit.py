"""The five fruits that the rulebook does not name. Each gets its key and picture as it turns up."""

from collections.abc import Container

from companion.engine.setup import Face
from companion.formats.lines import line
from companion.games.furruits.messages.names import UNNAMED, Names
from companion.games.furruits.rules.cards import COPIES
from companion.games.furruits.rules.state import State
from companion.language import _
from companion.ui.pictures import PICTURE


def unmet_fruits(state: State, in_draft: Container[str] = ()) -> tuple[str, ...]:
    """Those with no picture, of which no card is on the table or in the move being entered."""
    blank = (f for f in UNNAMED.placeholders if f not in state.setup.faces and f not in in_draft)
    return tuple(f for f in blank if state.deck[f] == COPIES and state.price(f) is None)


def key_faces(state: State, unmet: tuple[str, ...]) -> dict[str, Face]:
    """One key stands for any new fruit. The places of the others are kept, with no picture."""
    faces = Names(state.setup).faces()
    vacant = {fruit: Face("", faces[fruit].name) for fruit in unmet[1:]}
    return faces | vacant | {fruit: Face("new-fruit", _("New fruit")) for fruit in unmet[:1]}


def picture_first(fruit: str, *then: str) -> str:
    """The draft that asks for its picture, and goes on to another."""
    return line(None, PICTURE, fruit, *then)
