import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.engine.errors import Refusal
from tests.support.furruits import SET, hands, holding, scores
from tests.support.games import refusal, then


@pytest.mark.parametrize(
    ("hand", "terms", "coins", "kept"),
    [
        ("purrear purrear pawberry pawberry grrrape grrrape", "", 16, ""),
        ("fruit8 stop double", "", 0, "fruit8 double stop"),
        ("purrear purrear fruit4 double", "double=purrear", 23, ""),
        (SET, "", 11, "fruit5 fruit6 fruit7 fruit8"),
        (SET, "sets=1", 40, ""),
        (f"{SET} {SET} purrear fruit8 double", "double=purrear sets=2", 90, "fruit8"),
    ],
)
def test_sales(hand, terms, coins, kept):
    play = then(holding(hand, ""), f"1 sell {terms}")
    assert (scores(play)[0], hands(play)[0]) == ([coins], kept)


@pytest.mark.parametrize(
    ("hand", "terms", "reason"),
    [
        (SET.replace("grrrape", ""), "sets=1", "Ana is short of Grrrape."),
        (f"{SET} double", "sets=1 double=purrear", "Ana sells no Purrear outside a set"),
        ("fruit8 double", "double=fruit8", "Fruit 8 is not on the market"),
        ("purrear double double", "double=purrear,purrear", "only one Double on Purrear"),
        ("purrear fruit4 double", "double=purrear,fruit4", "has 1 Double, and this sale needs 2"),
        ("purrear", "sets=-1", "must be a number from 0 to 10"),
        ("purrear", "sets=0 sets=0", '"sets" is there twice'),
    ],
)
def test_refused_sales(hand, terms, reason):
    assert reason in refusal(holding(hand, ""), f"1 sell {terms}")


def test_the_house_rule_allows_one_set():
    play = holding(f"{SET} {SET}", "", options="sets=one")
    assert "one set in a sale" in refusal(play, "1 sell sets=2")
    assert scores(then(play, "1 sell sets=1"))[0] == [51]


def opened_sale(play):
    return play.view(play.view().prompt.main.tap.draft).prompt


def test_the_sale_screen_is_itemised_and_a_set_is_not_always_best():
    play = holding(f"{SET} purrear double double double double", "")
    inflated = "1 draw inflate; 1 inflate purrear;" * 10
    prompt = opened_sale(then(play, f"1 draw look; 2 sell; {inflated}"))
    # With a set: 40 + 15 × 2 = 70. Without: (30 + 3 + 2 + 1) × 2 = 72.
    assert [line.sum for line in prompt.receipt] == [
        "0 sets × 40 = 0",
        "2 Purrears × 15 × 2 = 60",
        "Fruit 4: 1 × 3 × 2 = 6",
        "1 Pawberry × 2 × 2 = 4",
        "1 Grrrape × 1 × 2 = 2",
    ]
    assert prompt.main.label == "Take 72 coins"


@given(
    counts=st.lists(st.integers(0, 4), min_size=8, max_size=8),
    whole_sets=st.integers(0, 2),
    doubles=st.integers(0, 5),
    inflated=st.lists(st.sampled_from(SET.split()[:4]), max_size=12),
    sets=st.sampled_from(["many", "one"]),
)
def test_the_best_sale_matches_brute_force(counts, whole_sets, doubles, inflated, sets):
    hand = [f"{fruit} " * (n + whole_sets) for fruit, n in zip(SET.split(), counts, strict=True)]
    play = then(holding("", "".join(hand) + "double " * doubles, options=f"sets={sets}"), "1 sell")
    play = then(play, "".join(f"2 draw inflate; 2 inflate {fruit};" for fruit in inflated))
    possible = []
    for number, size in itertools.product(range(7), range(5)):
        for doubled in itertools.combinations(SET.split()[:4], size):
            terms = f"double={','.join(doubled)}" if doubled else ""
            try:
                possible.append(scores(then(play, f"2 sell sets={number} {terms}"))[1])
            except Refusal:
                continue
    assert scores(then(play, opened_sale(play).main.tap.move))[1] == max(possible)
