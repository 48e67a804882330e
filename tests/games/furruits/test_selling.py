import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.engine.refusals import Refusal
from companion.games.furruits.rules import refusals
from tests.support.play.furruits import SET, hands, holding, scores
from tests.support.play.games import refusal, then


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
    position = then(holding(hand, ""), f"1 sell {terms}")
    assert (scores(position)[0], hands(position)[0]) == ([coins], kept)


@pytest.mark.parametrize(
    ("hand", "terms", "reason"),
    [
        (
            SET.replace("grrrape", ""),
            "sets=1",
            refusals.SetIncomplete(seat=0, sets=1, missing=["grrrape"]),
        ),
        (
            f"{SET} double",
            "sets=1 double=purrear",
            refusals.NothingToDouble(seat=0, fruit="purrear", sets=1),
        ),
        ("fruit8 double", "double=fruit8", refusals.CannotDouble(fruit="fruit8")),
        (
            "purrear double double",
            "double=purrear,purrear",
            refusals.DoubledTwice(seat=0, fruit="purrear"),
        ),
        (
            "purrear fruit4 double",
            "double=purrear,fruit4",
            refusals.TooFewDoubles(seat=0, held=1, needed=2),
        ),
    ],
)
def test_refused_sales(hand, terms, reason):
    assert refusal(holding(hand, ""), f"1 sell {terms}") == reason


def test_the_house_rule_allows_one_set():
    position = holding(f"{SET} {SET}", "", options="sets=one")
    assert refusal(position, "1 sell sets=2") == refusals.OneSetOnly(seat=0)
    assert scores(then(position, "1 sell sets=1"))[0] == [51]


def opened_sale(position):
    return position.view(getattr(position.view().screen.main.key, "draft", "")).screen


def test_the_sale_screen_is_itemised_and_a_set_is_not_always_best():
    position = holding(f"{SET} purrear double double double double", "")
    inflated = "1 draw inflate; 1 inflate purrear;" * 10
    screen = opened_sale(then(position, f"1 draw look; 2 sell; {inflated}"))
    # With a set: 40 + 15 × 2 = 70. Without: (30 + 3 + 2 + 1) × 2 = 72.
    assert [line.sum for line in screen.lines] == [
        "0 sets × 40 = 0",
        "Purrear: 2 × 15 × 2 = 60",
        "Fruit 4: 1 × 3 × 2 = 6",
        "Pawberry: 1 × 2 × 2 = 4",
        "Grrrape: 1 × 1 × 2 = 2",
    ]
    assert screen.main.label == "Take 72 coins"


@given(
    counts=st.lists(st.integers(0, 4), min_size=8, max_size=8),
    whole_sets=st.integers(0, 2),
    doubles=st.integers(0, 5),
    inflated=st.lists(st.sampled_from(SET.split()[:4]), max_size=12),
    sets=st.sampled_from(["many", "one"]),
)
def test_the_best_sale_matches_brute_force(counts, whole_sets, doubles, inflated, sets):
    hand = [f"{fruit} " * (n + whole_sets) for fruit, n in zip(SET.split(), counts, strict=True)]
    position = then(
        holding("", "".join(hand) + "double " * doubles, options=f"sets={sets}"), "1 sell"
    )
    position = then(position, "".join(f"2 draw inflate; 2 inflate {fruit};" for fruit in inflated))
    possible = []
    for number, size in itertools.product(range(7), range(5)):
        for doubled in itertools.combinations(SET.split()[:4], size):
            terms = f"double={','.join(doubled)}" if doubled else ""
            try:
                possible.append(scores(then(position, f"2 sell sets={number} {terms}"))[1])
            except Refusal:
                continue
    assert scores(then(position, opened_sale(position).main.key.move))[1] == max(possible)
