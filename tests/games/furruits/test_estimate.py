import pytest

from companion.engine.values import replace
from companion.games.furruits.analysis.estimate import estimate, has_choice
from companion.games.furruits.analysis.worth import least_missed
from companion.games.furruits.rules.cards import NO_CARDS
from tests.support.play.furruits import SET, holding, last_round
from tests.support.play.games import MARKET, furruits, game, then

NEAR_BUST = "1 fix apples 1; 1 fix protection no;"


def with_deck(position, cards):
    return replace(position.state, deck=NO_CARDS.plus(*cards.split()))


def solo_last_round(moves):
    """Where a coin is just a coin: no next round, and no rival."""
    return furruits(f"1 sell; 2 sell; {MARKET};" * 2 + moves, "Ana")


def test_a_draw_worked_by_hand():
    # Three times in four, a bust. Otherwise a third Purrear, too risky to draw on from.
    position = solo_last_round(NEAR_BUST + "1 fix hand purrear=2")
    found = estimate(with_deck(position, "purrear apple apple apple"))
    assert (found.draw, found.sell, found.favours_drawing) == (15 / 4, 10, False)


def test_protection_is_played_where_it_helps():
    position = solo_last_round("1 fix apples 1; 1 fix hand purrear=2")
    assert estimate(with_deck(position, "apple")).draw == 10


def test_kept_cards_count_only_while_there_is_another_round():
    hand = "1 fix hand purrear=2 fruit8=2"
    # Two cards at half of the market's average, which is 11 / 4.
    assert estimate(furruits(hand).state).sell == 10 + 2.75
    assert estimate(solo_last_round(hand).state).sell == 10


@pytest.mark.parametrize(
    ("hand", "before", "draws"),
    [
        ("", "", True),
        ("purrear", NEAR_BUST, True),
        ("purrear " * 4, "", True),
        ("purrear " * 4, NEAR_BUST, False),
        ("purrear " * 4, "1 fix apples 1", True),
        ("purrear " * 8 + "double", "1 fix protection no", False),
        (SET, NEAR_BUST, False),
        # The same coins and the same number of cards, but only the first is one short of a set.
        (SET.removesuffix("fruit8"), NEAR_BUST, True),
        (SET.removesuffix("fruit7 fruit8") + "fruit6", NEAR_BUST, False),
    ],
)
def test_advice_that_a_good_player_would_give(hand, before, draws):
    assert estimate(then(holding(hand, ""), before).state).favours_drawing is draws


@pytest.mark.parametrize(
    ("leader", "sell", "draws"),
    [(19, 20, False), (20, 20, False), (24, 6.67, True), (40, 6.67, True)],
)
def test_a_sale_that_cannot_win_is_worth_little(leader, sell, draws):
    moves = f"2 fix out; 2 fix score 3 {leader}; 1 fix hand purrear=4;" + NEAR_BUST
    found = estimate(last_round(moves).state)
    assert (found.sell, found.favours_drawing) == (sell, draws)


@pytest.mark.parametrize("hand", ["grrrape=1", "grrrape=2", "purrear=4"])
def test_a_win_that_is_in_hand_is_never_risked(hand):
    note = last_round(f"2 fix out; 1 fix hand {hand}").view("deck").note
    assert note.endswith("The estimate favours selling. Selling would win the game.")


def test_a_rival_who_is_still_in_counts_with_the_sale_in_their_hand():
    poor, rich = (
        estimate(last_round(f"1 fix hand purrear=4; 2 fix hand fruit4={count}").state).sell
        for count in (1, 8)
    )
    assert 20 / 3 < rich < poor < 20


def test_under_two_cards_a_deck_of_bad_apples_changes_nothing():
    found = estimate(with_deck(holding("purrear", ""), "apple apple"))
    assert (found.draw, found.sell, found.favours_drawing) == (5, 5, False)


def test_the_discard_keeps_what_is_worth_most():
    position = then(holding("purrear purrear double grrrape fruit8 stop", ""), "1 draw apple")
    assert sorted(least_missed(position.state, 0)) == ["fruit8", "grrrape", "stop"]


def test_there_is_a_choice_only_on_a_free_turn_with_cards_to_draw():
    assert has_choice(furruits().state)
    others = [furruits(moves) for moves in ("1 draw draw", "1 draw apple", "track quick", "end")]
    states = [each.state for each in (*others, game("furruits"))]
    assert not any(map(has_choice, [*states, with_deck(furruits(), "")]))


def test_the_estimate_is_behind_the_odds_on_a_free_turn():
    position = solo_last_round(NEAR_BUST + "1 fix hand purrear=2")
    position = replace(position, state=with_deck(position, "purrear apple apple apple"))
    assert position.view("deck").note == (
        "The estimate favours selling. The risk of going bust is 75%, with 10 coins at stake."
    )
    assert furruits("1 draw draw").view("2 deck").note == ""
