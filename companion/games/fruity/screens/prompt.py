"""The question that the nine big fruit pictures are answering."""

from collections.abc import Callable, Mapping

from companion.games.fruity.notation import NOTATION
from companion.games.fruity.rules import RULES
from companion.games.fruity.rules.cards import FRUITS
from companion.games.fruity.rules.moves import Wanted
from companion.ui import prompts
from companion.ui.buttons import MoveButtons, Tap

MOVES = MoveButtons(RULES, NOTATION)


class Prompt(prompts.Prompt, kw_only=True):
    keys: Mapping[str, Tap]
    #: The basket or the deal so far: three places, each with none, one or two fruits.
    picked: Wanted = ()
    phase: str = ""
    reshuffle: bool = False


def keypad(tap: Callable[[str], Tap]) -> dict[str, Tap]:
    return {fruit: tap(fruit) for fruit in FRUITS}
