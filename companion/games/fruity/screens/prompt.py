"""The question that the nine big fruit pictures are answering."""

from collections.abc import Callable, Mapping

from companion.games.fruity.messages.events import describe
from companion.games.fruity.notation import NOTATION
from companion.games.fruity.rules import RULES
from companion.games.fruity.rules.cards import FRUITS
from companion.games.fruity.rules.moves import Wanted
from companion.ui.buttons import MoveButtons
from companion.ui.keys import Key
from companion.ui.screens import Screen

MOVES = MoveButtons(RULES, NOTATION, describe)


class Prompt(Screen, kw_only=True):
    keys: Mapping[str, Key]
    #: The basket or the deal so far: three places, each with none, one or two fruits.
    picked: Wanted = ()
    phase: str = ""
    reshuffle: bool = False


def keypad(key: Callable[[str], Key]) -> dict[str, Key]:
    return {fruit: key(fruit) for fruit in FRUITS}
