import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.engine.values import replace
from tests.support.play.furruits import SET, holding
from tests.support.play.games import MARKET, furruits, sample, then
from tests.support.play.simulation import ordinary_furruits


@settings(max_examples=25)
@given(seed=st.integers(0, 10_000))
def test_the_odds_match_counting_a_real_deck(seed):
    for position, real_deck in ordinary_furruits(random.Random(seed), players=3):
        state = position.state
        if state.market and not (state.effects or state.finished):
            hints, cards = position.view().screen.hints, Counter(real_deck)
            percent = round(100 * cards["apple"] / len(real_deck))
            assert hints.safe or hints.odds.startswith(f"{percent}% to ")
            assert ("%" in hints.odds) != hints.safe


@pytest.mark.parametrize(
    ("hand", "before", "cost"),
    [
        ("purrear", "", "No risk under two cards"),
        ("purrear " * 4 + "stop", "", "17% to lose 3 cards"),
        ("purrear purrear", "1 fix apples 1", "16% to need Protection"),
        ("purrear purrear", "1 fix apples 1; 1 fix protection no", "16% to go bust"),
        ("purrear", "1 fix apples 1", "No risk under two cards"),
    ],
)
def test_what_a_bad_apple_would_cost(hand, before, cost):
    assert then(holding(hand, ""), before).view().screen.hints.odds == cost


def test_the_sell_button_and_the_set():
    screen = holding(SET.removesuffix("fruit8") + "stop", "fruit8 fruit8").view().screen
    assert (screen.main.label, screen.main.detail) == ("Sell for 11", "keep 4 cards")
    assert screen.hints.missing == ("fruit8",)
    far = holding("purrear fruit4 fruit5 fruit6 fruit7", "").view().screen
    assert (far.hints.missing, far.quiet, furruits().view().screen.quiet) == ((), False, True)


def test_what_it_takes_to_pass_the_leader_is_said_in_the_last_round():
    assert "needs a sale" not in furruits().view("deck").note
    position = furruits(f"1 sell; 2 sell; {MARKET};" * 2 + "2 fix score 1 22; 1 fix hand purrear=2")
    assert position.view("deck").note.startswith(
        "To pass Ben on 22, Ana needs a sale of 23. Selling now brings 10."
    )


@pytest.mark.parametrize(("card", "back"), [("apple", ""), ("draw", "1 draw")])
def test_back_from_the_deck_keeps_a_choice_only_where_one_was_made(card, back):
    assert furruits(f"1 draw {card}").view("1 deck").back.key.draft == back


def test_with_hints_off_there_are_none():
    position = furruits()
    position = replace(
        position, state=replace(position.state, setup=replace(position.setup, hints=False))
    )
    screen = position.view("deck").screen
    assert (screen.hints, screen.main.label) == (None, "Sell")


def test_the_story_of_the_sample_game():
    assert [moment.text for moment in sample("furruits-two-players").story] == [
        "Ana took 16 coins in round 1.",
        "Ana went bust in round 2, with a hand worth 3 coins.",
        "Ana drew 9 cards in a row with no Bad Apple.",
    ]
