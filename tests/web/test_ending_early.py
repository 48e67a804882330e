"""End the game asks, and shows what each answer gives."""

import pytest

from tests.support.play.games import MARKET, furruits, game
from tests.support.routes.key_presser import KeyPresser

QUICK = {"players": "Ana Ben Cy", "options": "tracking=quick"}
LAYOUT = "layout " + "pear " * 13


def asked(table):
    return KeyPresser(table, "view=game").tap("menu end")


@pytest.mark.parametrize(
    "position",
    [
        furruits("1 apple; 1 apple", **QUICK),
        furruits("3 sell total=9", **QUICK),
        game("fruity", "1 basket love joy peace; 1 lay love"),
        game("guju-guju", LAYOUT, options="tracking=cards"),
    ],
)
def test_with_nothing_earned_it_can_only_be_stopped(seat, position):
    ana = asked(seat(position))
    assert "Nobody has earned a win yet." in ana.text and not ana.find("end")
    assert "this game does not count" in ana.tap("abandon").text


def test_it_shows_the_result_that_counting_gives(seat):
    moves = f"1 sell total=5; 2 sell total=9; 3 sell; {MARKET}; 3 sell total=30"
    ana = asked(seat(furruits(moves, **QUICK)))
    assert "as it stands Ben wins! Round 2 was not finished" in ana.text
    assert "1 Ben 9 2 Ana 5 3 Cy 0" in ana.text
    assert "Ben wins! With 9 coins." in ana.tap("end").text


def test_guju_guju_can_be_counted_only_once_all_have_had_a_turn(seat):
    table = seat(game("guju-guju", f"{LAYOUT}; 1 flip 1 lemon", options="tracking=cards"))
    assert "Ben has had no turn." in asked(table).text and not asked(table).find("end")
    table.play("2 flip 2 lemon; 1 flip 3 lemon")
    assert "wins!" not in asked(table).tap("abandon").text
    table.post("undo")
    assert "Ana wins!" in asked(table).tap("end").text


def test_counting_waits_for_a_penalty_and_says_so(seat):
    table = seat(game("guju-guju", f"{LAYOUT}; 2 cover 1 lemon", options="tracking=cards"))
    assert "Ben" in asked(table).tap("end").notice and "end" not in table.moves


def test_the_key_under_the_baskets_asks_too(seat):
    ana = KeyPresser(seat(game("fruity", "2 finish", "Ana Ben Cy", "tracking=result")))
    assert "Ben finished first!" in ana.tap("End the game here", "end").text


def test_a_finished_game_is_not_asked_about(seat):
    ana = KeyPresser(seat(furruits("abandon")), "draft=end")
    assert not ana.find("abandon") and "Ended early" in ana.text
