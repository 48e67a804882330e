"""For each game, a count of its cards that does not lean on the game's own sums."""

from collections import Counter


def furruits(state, corrected):
    cards = Counter([*state.deck, *state.discards, *state.sold])
    for player in state.players:
        cards.update([*player.hand, *["apple"] * player.apples])
    fruit = ["purrear", "pawberry", "grrrape", "fruit4", "fruit5", "fruit6", "fruit7", "fruit8"]
    others = {"apple": 24, "inflate": 12, "draw": 8, "double": 7, "rotate": 5, "swap": 4}
    assert cards == dict.fromkeys(fruit, 10) | others | {"look": 4, "stop": 3}
    assert cards.total() == 147


def fruity(state, corrected):
    cards = Counter(card for player in state.players for card in [*player.hand, *player.laid])
    assert max(cards.values(), default=0) <= 4
    if state.by_card:
        assert list((cards + Counter([*state.unseen, *state.discards])).values()) == [4] * 9
    if state.by_card and state.phase != "setup":
        # All that is unseen is the draw pile, and perhaps the first discard.
        assert len(state.unseen) - state.draw_pile in (0, 1)


def guju_guju(state, corrected):
    dealt, held = len(state.players) * state.hand_size, [p.cards or 0 for p in state.players]
    untouched = not corrected and len(state.playing) == len(state.players)
    assert min(held) >= 0 and sum(held) <= (120 if state.by_card and corrected else dealt)
    if state.piles:
        on_table = Counter(card for pile in state.piles for card in pile)
        assert sum(held) + on_table.total() <= 120
        assert sum(held) + on_table.total() == dealt + state.pile_count or not untouched
        assert max(on_table.values()) <= 30


CHECK_CARDS = {"furruits": furruits, "fruity": fruity, "guju-guju": guju_guju}
