"""The parts of the screen that change with the question being asked."""

from collections.abc import Callable

from companion.engine.values import Value
from companion.games.guju_guju.messages.events import describe
from companion.games.guju_guju.messages.names import face
from companion.games.guju_guju.notation import NOTATION
from companion.games.guju_guju.rules import RULES
from companion.games.guju_guju.rules.cards import FRUITS
from companion.ui.buttons import Button, MoveButtons
from companion.ui.keys import Key
from companion.ui.screens import Screen

MOVES = MoveButtons(RULES, NOTATION, describe)


class PileOnTable(Value):
    top: str | None
    size: int = 1
    key: Key | None = None
    chosen: bool = False
    to_cover: bool = False


class Fact(Value):
    """A line of the checklist that ends an advanced game."""

    subject: str
    seat: int | None
    known: str = ""
    button: Button | None = None


class Prompt(Screen, kw_only=True):
    show_deal: bool = False
    piles: tuple[PileOnTable, ...] = ()
    fruits: tuple[Button, ...] = ()
    names: tuple[Button, ...] = ()
    numbers: tuple[Button, ...] = ()
    facts: tuple[Fact, ...] = ()


def fruit_buttons(key: Callable[[str], Key]) -> tuple[Button, ...]:
    return tuple(Button(face(fruit).name, key(fruit), fruit) for fruit in FRUITS)
