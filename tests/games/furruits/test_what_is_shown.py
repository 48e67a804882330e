"""Busts on the sheet, latecomers, the big screen, and a phone that waits."""

import pytest

from companion.engine.roles import Role
from companion.games.furruits.rules import refusals
from companion.games.furruits.screens.effects import rotate_screen
from tests.support.play.games import MARKET, furruits, game, refusal, then
from tests.support.routes.client import words
from tests.support.routes.key_presser import KeyPresser

LATE = f"3 late; {MARKET}; 1 sell; 2 sell; 3 join"


@pytest.mark.parametrize("rest", ["", "2 sell", "2 sell; end"])
def test_a_bust_is_told_from_a_sale_of_nothing(seat, rest):
    ana = KeyPresser(seat(furruits(f"1 apple; 1 apple; {rest}", options="tracking=quick")))
    assert ana.find("fix 1 fix score 1")["label"].endswith("Bust")
    assert not rest or ana.find("fix 2 fix score 1")["label"].endswith("0")


def test_a_latecomers_protection_is_asked_for_until_the_round_is_under_way(seat):
    joined = game("furruits", LATE, "Ana Ben Cy")
    assert "Cy Joins, and gets a Protection Card" in KeyPresser(seat(joined)).text
    ana = KeyPresser(seat(then(joined, MARKET)))
    assert "Give a Protection Card to Cy." in ana.text
    assert "Give a Protection Card" not in ana.tap("purrear").text


def test_looking_back_tells_a_latecomer_from_someone_who_left(seat):
    table = seat(game("furruits", f"{LATE}; {MARKET}; 3 leave", "Ana Ben Cy"))
    before, joined, after = (words(table.get(f"/games/1/replay?move={n}")) for n in (3, 6, 7))
    assert ["Not joined" in each for each in (before, joined, after)] == [True, False, False]
    assert ["Left" in each for each in (before, joined, after)] == [False, False, True]


def test_the_big_screen_shows_the_score_sheet_as_a_sheet(seat):
    table = seat(
        game("furruits", "1 score 1 16; 2 score 1 22; 1 score 2 5", options="tracking=scores")
    )
    assert "R1 R2 R3 Total Ana 16 5 21 Ben 22 22" in words(table.get("/screen"))


def test_the_bust_key_leaves_a_bust_on_the_sheet_until_the_cell_is_changed(seat):
    ana = KeyPresser(seat(game("furruits", options="tracking=scores")))
    ana.tap("1 score 2", "Bust", "2 score 1", "digit0", "done")
    assert ana.table.moves == ["1 score 2 0 bust", "2 score 1 0"]
    assert ana.find("fix 1 fix score 2")["label"] == "Ana, round 2 Bust"
    assert ana.find("fix 2 fix score 1")["label"] == "Ben, round 1 0"
    ana.tap("fix 1 fix score 2", "digit7", "done")
    assert ana.find("fix 1 fix score 2")["label"] == "Ana, round 2 7"


def test_a_bust_has_no_coins():
    sheet = game("furruits", options="tracking=scores")
    assert refusal(sheet, "1 score 1 5 bust") == refusals.SellerCannotBeBust(0, 5)


@pytest.mark.parametrize("back", ["1 fix empty 1", "1 fix in"])
def test_a_bust_goes_with_its_score(back):
    position = game("furruits", f"1 score 1 0 bust; {back}", options="tracking=scores")
    assert position.state.players[0].busts == ()


def test_a_phone_that_waits_for_a_rotate_is_told_whom_the_card_is_for():
    hands = "1 fix hand purrear=1 pawberry=1; 2 fix hand purrear=1 grrrape=1"
    position = furruits(f"{hands}; 1 draw rotate; 1 give purrear")
    screen = rotate_screen(position.state, None, Role(elsewhere=frozenset({1})))
    assert (screen.seat, screen.ask) == (1, "Rotate: choosing a card for Ana")
