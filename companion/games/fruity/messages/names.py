"""What the cards are called, and their pictures."""

from collections.abc import Iterable, Iterator

from companion.engine.setup import Face, Setup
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


def card_names(setup: Setup) -> Iterator[tuple[str, str]]:
    """By its word or by its picture."""
    for fruit, (icon, word) in _FACES.items():
        yield from ((fruit, known) for known in {word, word.replace("-", " "), icon})
