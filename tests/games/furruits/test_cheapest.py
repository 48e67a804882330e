from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.furruits.rules.cards import KEPT
from companion.games.furruits.rules.cheapest import cheapest_discard
from companion.games.furruits.rules.selling import best_sale
from tests.support.play.furruits import SET, holding
from tests.support.play.games import then


@pytest.mark.parametrize(
    ("hand", "before", "discarded"),
    [
        ("purrear grrrape fruit5 pawberry", "", "grrrape fruit5"),
        # Two Purrears and the Double bring 20, and three Purrears 15.
        ("purrear purrear purrear double stop grrrape", "", "purrear grrrape stop"),
        ("fruit5 stop", "", "fruit5"),
        (f"{SET} " + "grrrape " * 8, "", "grrrape " * 8),
        # After a bust nothing is sold, and the next market is another.
        ("purrear purrear double stop", "1 fix apples 1;", "purrear purrear"),
    ],
)
def test_the_cheapest_discard(hand, before, discarded):
    state = then(holding(hand, ""), f"{before} 1 draw apple").state
    assert cheapest_discard(state, 0) == tuple(discarded.split())


@settings(max_examples=60)
@given(
    hand=st.lists(st.sampled_from(KEPT[:-1]), min_size=2, max_size=7),
    with_set=st.booleans(),
    saved=st.sampled_from(["count", "safe"]),
)
def test_no_other_discard_leaves_a_better_sale(hand, with_set, saved):
    cards = " ".join([*hand, SET if with_set else "purrear grrrape"])
    state = then(holding(cards, "", options=f"saved-cards={saved}"), "1 draw apple").state
    chosen, held = cheapest_discard(state, 0), state.players[0].hand

    def coins(discarded):
        return best_sale(state.with_player(0, hand=held.minus(*discarded)), 0).coins

    assert len(chosen) == (len(state.cards(0)) + 1) // 2
    assert coins(chosen) == max(map(coins, set(combinations(state.cards(0), len(chosen)))))
