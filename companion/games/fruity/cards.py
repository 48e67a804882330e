"""What is in the box."""

from companion.engine.move import read_word
from companion.engine.pile import Pile
from companion.engine.setup import Face

COPIES = 4
SLOTS = 3
DEAL = 3

_PICTURES = {
    "love": "strawberry",
    "joy": "banana",
    "peace": "orange",
    "patience": "grapes",
    "kindness": "apple",
    "goodness": "watermelon",
    "faithfulness": "pineapple",
    "gentleness": "plum",
    "self-control": "peach",
}
FACES = {fruit: Face(icon, fruit.capitalize()) for fruit, icon in _PICTURES.items()}
FRUITS = tuple(FACES)
BOX = Pile.of(dict.fromkeys(FRUITS, COPIES))
NO_CARDS = BOX.emptied()


def read_fruit(word: str) -> str:
    return read_word(word, FRUITS, "a Fruity card")


def name(fruit: str) -> str:
    return FACES[fruit].name
