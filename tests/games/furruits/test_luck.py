import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.furruits.rules.cards import BOX
from tests.support.play.furruits import review
from tests.support.play.games import furruits
from tests.support.play.simulation import ordinary_furruits

TWO_CARDS = "1 fix hand purrear=2;"


def luck(position):
    players = review(position).as_json()["players"]
    return [(player["apples_drawn"], player["apples_expected"]) for player in players]


@settings(max_examples=12)
@given(seed=st.integers(0, 10_000), players=st.integers(2, 5))
def test_luck_matches_counting_a_real_deck(seed, players):
    drawn, expected, deck = [0] * players, [0] * players, list(BOX)
    for position, deck_after in ordinary_furruits(random.Random(seed), players):
        seat, words = position.seat, position.line.split()
        if words[1] == "draw" and len(position.before.state.players[seat].hand) >= 2:
            drawn[seat] += words[2] == "apple"
            expected[seat] += deck.count("apple") / len(deck)
        deck = list(deck_after)
    assert luck(position) == list(zip(drawn, map(pytest.approx, expected), strict=True))


@pytest.mark.parametrize(
    ("moves", "drawn", "expected"),
    [
        ("1 draw apple; 1 draw purrear", 0, 0),
        (TWO_CARDS + "1 draw grrrape", 0, 24 / 145),
        (TWO_CARDS + "1 draw apple; 1 protect", 1, 24 / 145),
        (TWO_CARDS + "1 draw draw; 1 draw look; 1 draw apple", 1, 24 / 145 + 24 / 144 + 24 / 143),
        # Corrections that show what the apple really met.
        ("1 draw apple; 1 fix held purrear=2", 1, 24 / 145),
        (TWO_CARDS + "1 draw apple; 1 fix hand purrear=1", 0, 0),
        # No draw is known of these.
        (TWO_CARDS + "1 fix apples 1", 0, 0),
        (TWO_CARDS + "track quick; 1 apple", 0, 0),
    ],
)
def test_which_draws_count(moves, drawn, expected):
    assert luck(furruits(moves)) == [(drawn, pytest.approx(expected)), (0, 0)]


def test_cards_that_are_safe_by_house_rule_risk_nothing():
    moves = "1 fix hand purrear=1 double=1; 1 draw grrrape"
    assert luck(furruits(moves))[0] == (0, pytest.approx(24 / 145))
    assert luck(furruits(moves, options="saved-cards=safe"))[0] == (0, 0)


def test_luck_is_said_plainly():
    ana, ben = review(furruits(TWO_CARDS + "1 draw apple")).portraits
    assert ana.text == "Risky draws gave Ana 1 Bad Apple; 0.2 would be usual."
    assert ben.text == "No risky draw was tapped in for Ben."
    assert (ana.title, ben.title) == ("Rotten luck", "")
