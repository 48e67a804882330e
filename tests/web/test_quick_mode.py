"""Quick mode, tapped in each way that comes naturally."""

import random

import pytest

from tests.support.play.furruits import SET
from tests.support.play.games import MARKET, furruits, pictured
from tests.support.routes.key_presser import KeyPresser

TWO_ROUNDS = f"2 sell; 1 sell; {MARKET};" * 2


@pytest.fixture
def quick(seat):
    return lambda moves="": KeyPresser(seat(pictured(furruits(moves, options="tracking=quick"))))


def test_the_shield_after_an_apple_takes_the_apple_back(quick):
    presser = quick().tap("1 apple", "1 protect", "1 apple")
    assert presser.table.moves[1:] == ["1 apple", "1 protect last", "1 apple"]
    assert "Went bust" not in presser.text


def test_the_shield_alone_keeps_its_meaning(quick):
    assert quick().tap("1 protect").table.moves[1:] == ["1 protect"]


@pytest.mark.parametrize("before", ["", "2 sell", TWO_ROUNDS + "2 sell"], ids=["", "round", "game"])
def test_the_shield_is_in_reach_after_a_second_apple_whatever_that_ended(quick, before):
    presser = quick(before).tap("1 apple", "1 apple", "1 protect")
    assert "the Bad Apple went back. Ana is still in the round." in presser.text
    assert "Ana sold for 10 coins" in presser.tap("1 sell", "purrear+1", "purrear+1", "take").text


@pytest.mark.parametrize(("answer", "bust"), [("that-apple", False), ("new-apple", True)])
def test_the_shield_asks_when_the_apple_is_from_earlier(quick, answer, bust):
    presser = quick("1 apple; inflate purrear").tap("1 protect", answer)
    if answer == "new-apple":
        presser.tap("inflate purrear")
    assert ("Went bust" in presser.tap("1 apple").text) == bust


@pytest.mark.parametrize(("answer", "entered"), [("that-apple", []), ("new-apple", ["1 apple"])])
def test_an_apple_straight_after_the_shield_asks(quick, answer, entered):
    assert quick().tap("1 protect", "1 apple", answer).table.moves[2:] == entered


@pytest.mark.parametrize("earlier", [0, 1])
def test_an_apple_that_was_pending_at_the_switch_can_still_be_protected(seat, earlier):
    table = seat(furruits(f"1 fix hand purrear=2; 1 fix apples {earlier}; 1 draw apple"))
    presser = KeyPresser(table).tap("modes", "track quick", "1 protect")
    assert table.moves[-1] == "1 protect last"
    assert f"Ana has {earlier}" in presser.find("1 apple")["tag"]


def cards(names):
    return [f"{card}+1" for card in names.split()]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("hand", "coins"),
    [
        (f"{SET} fruit5", 40),
        (f"{SET} purrear purrear double stop", 60),
        ("double double purrear purrear fruit4 fruit4", 32),
        ("purrear " * 10, 50),
    ],
)
def test_each_tap_adds_that_card_in_any_order(quick, hand, coins, seed):
    taps = cards(hand)
    random.Random(seed).shuffle(taps)
    assert f"Ana sold for {coins} coins" in quick().tap("1 sell", *taps, "take").text


def test_a_card_is_taken_away_by_its_own_key_and_nothing_wraps_round(quick):
    presser = quick().tap("1 sell", *cards(SET), "fruit8-1", "fruit8-1")
    assert presser.find("take")["label"] == "Take 11 coins"
    assert presser.tap(*cards("purrear " * 12)).find("take")["label"] == "Take 56 coins"


def test_more_than_the_box_has_left_is_refused_at_take_with_a_way_on(quick):
    presser = quick("2 sell purrear=9").tap("1 sell", *cards("purrear purrear"), "take")
    assert presser.notice and "Fruit sold in this game" in presser.fix().text


def test_the_sets_on_a_receipt_stop_at_none_and_at_all(seat):
    hand = " ".join(f"{fruit}=2" for fruit in SET.split())
    presser = KeyPresser(seat(furruits(f"1 fix hand {hand}"))).tap("sell")
    taken = [presser.tap(f"sets{by:+}").find("take")["label"] for by in (1, -1, -1, -1, 1)]
    assert taken == [f"Take {coins} coins" for coins in (80, 51, 22, 22, 51)]


def test_a_sale_opens_on_the_last_hand_that_was_tracked(seat):
    hand = " ".join(f"{fruit}=1" for fruit in SET.split())
    presser = KeyPresser(seat(furruits(f"1 fix hand {hand}; track quick")))
    assert "Take 40 coins" in presser.tap("1 sell").text
    assert "Make this match your hand" in presser.text


def test_hands_are_remembered_through_a_change_of_mind(seat):
    presser = KeyPresser(seat(furruits("1 fix hand purrear=2; track quick")))
    assert (
        "Take 10 coins" in presser.tap("modes", "track cards", "Stay in quick mode", "1 sell").text
    )


def test_after_a_round_protection_is_offered_only_for_the_bust_that_ended_it(quick):
    assert "Did Ana use Protection?" in quick("2 sell; 1 apple; 1 apple").text
    assert not quick("1 apple; 1 apple; 2 sell").find("1 protect")
