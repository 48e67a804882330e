"""What the cards are called, and their pictures."""

from collections.abc import Iterable

from companion.engine.setup import Face
from companion.language import N_, _, all_of

_FACES = {
    "love": Face("strawberry", N_("Love")),
    "joy": Face("banana", N_("Joy")),
    "peace": Face("orange", N_("Peace")),
    "patience": Face("grapes", N_("Patience")),
    "kindness": Face("apple", N_("Kindness")),
    "goodness": Face("watermelon", N_("Goodness")),
    "faithfulness": Face("pineapple", N_("Faithfulness")),
    "gentleness": Face("plum", N_("Gentleness")),
    "self-control": Face("peach", N_("Self-control")),
}


def face(fruit: str) -> Face:
    return Face(_FACES[fruit].icon, name(fruit))


def name(fruit: str) -> str:
    return _(_FACES[fruit].name)


def names(fruits: Iterable[str]) -> str:
    return all_of(map(name, fruits))
