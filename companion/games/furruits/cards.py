"""What is in the box."""

from companion.engine.move import read_word
from companion.engine.pile import Pile
from companion.engine.setup import Face, Unnamed

ROUNDS = 3
STALLS = 4
MOST_COINS = 9
SET_COINS = 40
FORCED_DRAWS = 3
BUST = 2
INFLATION_CARDS = 4
# Ten of each market fruit at nine coins, with all twelve Inflates, doubled.
MOST_SCORE = 960

FRUITS = ("purrear", "pawberry", "grrrape", "fruit4", "fruit5", "fruit6", "fruit7", "fruit8")
# In keypad order.
BOX = Pile.of(
    dict.fromkeys(FRUITS, 10)
    | {"inflate": 12, "draw": 8, "swap": 4, "rotate": 5}
    | {"look": 4, "double": 7, "stop": 3, "apple": 24}
)
CARDS = tuple(BOX.kinds())
KEPT = (*FRUITS, "double", "stop")
DISCARDED = tuple(card for card in CARDS if card != "apple")
NO_CARDS = BOX.emptied()

_NAMED = {
    "purrear": Face("pear", "Purrear"),
    "pawberry": Face("strawberry", "Pawberry"),
    "grrrape": Face("grapes", "Grrrape"),
    "inflate": Face("inflate", "Inflate"),
    "draw": Face("draw", "Draw"),
    "swap": Face("swap", "Swap"),
    "rotate": Face("rotate", "Rotate"),
    "look": Face("look", "Look Ahead"),
    "double": Face("double", "Double"),
    "stop": Face("stop", "Stop"),
    "apple": Face("bad-apple", "Bad Apple"),
}
# The rulebook names only three of the eight Furruits.
UNNAMED = Unnamed(
    title="The other five fruits",
    placeholders={f"fruit{n}": Face(f"shape{n}", f"Fruit {n}") for n in range(4, 9)},
    icons=(
        *("banana", "orange", "lemon", "peach", "plum", "cherry"),
        *("watermelon", "pineapple", "blueberry", "kiwi", "coconut", "apple"),
    ),
    other_names=tuple(face.name for face in _NAMED.values()),
)
FACES = {**_NAMED, **UNNAMED.placeholders}
PLURALS = {
    "purrear": "Purrears",
    "pawberry": "Pawberries",
    "grrrape": "Grrrapes",
    "double": "Doubles",
    "stop": "Stops",
    "apple": "Bad Apples",
}


def read_card(word: str) -> str:
    return read_word(word, CARDS, "a Furruits card")


def read_fruit(word: str) -> str:
    return read_word(word, FRUITS, "a Furruit")
