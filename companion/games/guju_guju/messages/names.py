"""What the fruits are called."""

from companion.engine.setup import Face
from companion.language import N_, _

_NAMES = {
    "strawberry": (N_("strawberry"), N_("Strawberry")),
    "lemon": (N_("lemon"), N_("Lemon")),
    "pear": (N_("pear"), N_("Pear")),
    "banana": (N_("banana"), N_("Banana")),
}


def name(fruit: str) -> str:
    """As it stands inside a sentence."""
    return _(_NAMES[fruit][0])


def face(fruit: str) -> Face:
    return Face(fruit, _(_NAMES[fruit][1]))
