"""The keys that enter Guju Guju's moves."""

from collections.abc import Callable

from companion.games.guju_guju.messages.events import describe
from companion.games.guju_guju.messages.names import face
from companion.games.guju_guju.notation import NOTATION
from companion.games.guju_guju.rules import RULES
from companion.games.guju_guju.rules.cards import FRUITS
from companion.ui.buttons import Button, MoveButtons
from companion.ui.keys import Key

MOVES = MoveButtons(RULES, NOTATION, describe)


def fruit_buttons(key: Callable[[str], Key]) -> tuple[Button, ...]:
    return tuple(Button(face(fruit).name, key(fruit), fruit) for fruit in FRUITS)
