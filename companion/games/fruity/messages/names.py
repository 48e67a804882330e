"""What the cards are called, and their pictures."""

from collections.abc import Iterable, Iterator

from companion.engine.setup import Face, Setup, Unnamed
from companion.formats.setup import shown_face
from companion.language import N_, _, all_of
from companion.ui.fruit_pictures import FRUIT_PICTURES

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
UNNAMED = Unnamed(N_("The fruits' pictures"), _FACES, FRUIT_PICTURES, names_fixed=True)


def face(setup: Setup, fruit: str) -> Face:
    return shown_face(UNNAMED, setup.faces, fruit)


def name(fruit: str) -> str:
    return _(_FACES[fruit].name)


def names(fruits: Iterable[str]) -> str:
    return all_of(map(name, fruits))


def card_names(setup: Setup) -> Iterator[tuple[str, str]]:
    """By its word or by its picture."""
    for fruit, printed in _FACES.items():
        word, icon = printed.name, face(setup, fruit).icon
        yield from ((fruit, known) for known in {word, word.replace("-", " "), icon})
