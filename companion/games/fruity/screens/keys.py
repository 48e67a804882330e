"""The keys that enter Fruity's moves."""

from collections.abc import Callable, Mapping

from companion.games.fruity.messages.events import describe
from companion.games.fruity.notation import NOTATION
from companion.games.fruity.rules import RULES
from companion.games.fruity.rules.cards import FRUITS
from companion.ui.buttons import MoveButtons
from companion.ui.keys import Key

MOVES = MoveButtons(RULES, NOTATION, describe)

#: The nine big fruit pictures.
Keypad = Mapping[str, Key]


def keypad(key: Callable[[str], Key]) -> Keypad:
    return {fruit: key(fruit) for fruit in FRUITS}
