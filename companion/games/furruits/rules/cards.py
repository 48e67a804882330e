"""What is in the box."""

from companion.engine.pile import Pile

ROUNDS = 3
STALLS = 4
MOST_COINS = 9
SET_COINS = 40
FORCED_DRAWS = 3
#: So many Bad Apples end a player's round.
BUST = 2
INFLATION_CARDS = 4
# Ten of each market fruit at nine coins, with all twelve Inflates, doubled.
MOST_SCORE = 960

FRUITS = ("purrear", "pawberry", "grrrape", "fruit4", "fruit5", "fruit6", "fruit7", "fruit8")
COPIES = 10
# In keypad order.
BOX = Pile.of(
    dict.fromkeys(FRUITS, COPIES)
    | {"inflate": 12, "draw": 8, "swap": 4, "rotate": 5}
    | {"look": 4, "double": 7, "stop": 3, "apple": 24}
)
CARDS = tuple(BOX.kinds())
#: The kinds that stay in a hand, and those that can reach the discard pile.
KEPT = (*FRUITS, "double", "stop")
DISCARDED = tuple(card for card in CARDS if card != "apple")
NO_CARDS = BOX.emptied()
#: How many can play at once.
SEATS = range(1, 6)
