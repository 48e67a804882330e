"""What the fruits are called."""

from collections.abc import Callable

from companion.engine.setup import Face
from companion.games.guju_guju.rules.cards import FRUITS
from companion.language import N_, _, ngettext

_NAMES = {
    "strawberry": (N_("strawberry"), N_("Strawberry")),
    "lemon": (N_("lemon"), N_("Lemon")),
    "pear": (N_("pear"), N_("Pear")),
    "banana": (N_("banana"), N_("Banana")),
}
#: In the order of FRUITS.
TITLES = tuple(_NAMES[fruit][1] for fruit in FRUITS)
_AMOUNTS: dict[str, Callable[[int], str]] = {
    "strawberry": lambda count: ngettext("{count} strawberry", "{count} strawberries", count),
    "lemon": lambda count: ngettext("{count} lemon", "{count} lemons", count),
    "pear": lambda count: ngettext("{count} pear", "{count} pears", count),
    "banana": lambda count: ngettext("{count} banana", "{count} bananas", count),
}


def amount(count: int, fruit: str) -> str:
    return _AMOUNTS[fruit](count)


def name(fruit: str) -> str:
    """As it stands inside a sentence."""
    return _(_NAMES[fruit][0])


def face(fruit: str) -> Face:
    return Face(fruit, _(_NAMES[fruit][1]))
