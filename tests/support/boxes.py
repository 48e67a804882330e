"""For each game, a count of its cards that does not lean on the game's own sums."""

from collections import Counter


def furruits(state):
    cards = Counter([*state.deck, *state.discards, *state.sold])
    for player in state.players:
        cards.update([*player.hand, *["apple"] * player.apples])
    fruit = ["purrear", "pawberry", "grrrape", "fruit4", "fruit5", "fruit6", "fruit7", "fruit8"]
    others = {"apple": 24, "inflate": 12, "draw": 8, "double": 7, "rotate": 5, "swap": 4}
    assert cards == dict.fromkeys(fruit, 10) | others | {"look": 4, "stop": 3}
    assert cards.total() == 147


CHECK_CARDS = {"furruits": furruits}
