"""What is in the box."""

from companion.engine.pile import Pile

COPIES = 4
SLOTS = 3
DEAL = 3

FRUITS = (
    *("love", "joy", "peace", "patience", "kindness"),
    *("goodness", "faithfulness", "gentleness", "self-control"),
)
BOX = Pile.of(dict.fromkeys(FRUITS, COPIES))
NO_CARDS = BOX.emptied()
#: How many can play at once.
SEATS = range(2, 7)
