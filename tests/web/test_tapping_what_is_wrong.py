"""What Furruits' board shows leads to its own correction, opened on the present value."""

import pytest

from tests.support.play.games import MARKET, furruits, game, then
from tests.support.routes.key_presser import KeyPresser

PLAYING = furruits(
    "1 draw purrear; 2 fix hand fruit4=2 stop=1; 2 draw inflate; 2 inflate fruit4; 3 sell",
    "Ana Ben Cy",
)


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        (["fix hand", "purrear+1", "done"], "1 fix hand purrear=2"),
        (["fix 2 fix hand", "stop-1", "done"], "2 fix hand fruit4=2"),
        (["fix 2 fix apples", "1 Bad"], "2 fix apples 1"),
        (["fix 2 fix protection", "Protection used"], "2 fix protection no"),
        (["fix 3 fix score 1", "digit8", "done"], "3 fix score 1 8"),
        (["fix seat 2 fix", "Make it their turn"], "2 fix turn"),
        (["fix seat 3 fix", "Put back in"], "3 fix in"),
        (["fix fruit4", "coins7", "No"], "fix market purrear=5 fruit4=7 pawberry=2 grrrape=1"),
        (
            ["fix fruit4", "fruit8", "Not now", "coins3", "No"],
            "fix market purrear=5 fruit8=3 pawberry=2 grrrape=1",
        ),
        (
            ["fix fruit4", "Inflation", "fruit4-1", "done"],
            "fix inflation purrear=0 fruit4=0 pawberry=0 grrrape=0",
        ),
        (["fix fix sold", "fruit5+1", "done"], "fix sold fruit5=1"),
    ],
)
def test_a_tap_on_it_corrects_it(seat, keys, line):
    assert KeyPresser(seat(PLAYING)).tap(*keys).table.moves[-1] == line


def test_back_from_any_of_them_is_the_board(seat):
    ana = KeyPresser(seat(PLAYING))
    corrections = [key["id"] for key in ana.buttons if key["id"].startswith("fix ")]
    assert len(corrections) > 20
    for key in corrections:
        assert ana.tap(key).board["query"], key
        assert not ana.tap("back").board["query"], key


def test_fix_a_mistake_has_only_what_the_board_has_no_place_for(seat):
    rows = [key["label"] for key in KeyPresser(seat(PLAYING), "draft=fix").buttons][1:-2]
    assert rows == ["Change an earlier entry", "Whose turn it is", "Discard pile"]


def test_during_an_inflate_a_tap_on_the_market_inflates(seat):
    ana = KeyPresser(seat(then(PLAYING, "1 draw inflate"))).tap("inflate grrrape")
    assert ana.table.moves[-1] == "1 inflate grrrape"


def test_a_market_card_can_be_changed_while_the_market_is_entered(seat):
    ana = KeyPresser(seat(game("furruits"))).go("draft=market+purrear=5+fruit4=8+pawberry=2")
    ana.tap("stall fruit4", "coins3", "grrrape", "coins1")
    assert ana.table.moves == [MARKET]


def test_a_past_market_opens_as_it_was_entered(seat):
    ana = KeyPresser(seat(furruits()), "view=log").tap("Round 1 market", "Change it")
    ana.tap("stall pawberry", "coins9", "Apply")
    assert ana.table.moves == [MARKET.replace("pawberry=2", "pawberry=9")]


def test_a_fruit_that_is_met_in_an_edit_gets_its_picture_there(seat):
    ana = KeyPresser(seat(furruits()), "view=log").tap("Round 1 market", "Change it")
    ana.tap("fruit7", "picture-cherry")
    assert "Cherry: how many coins?" in ana.text
    assert ana.tap("coins1", "Apply").table.moves == [MARKET.replace("grrrape", "fruit7")]


@pytest.mark.parametrize(
    ("sale", "key", "shown"),
    [
        ("purrear=2 double=purrear", "take", "1 sell purrear=2 double=purrear"),
        ("total=31", "done", "1 sell total=31"),
    ],
)
def test_a_past_quick_sale_opens_as_it_was_entered(seat, sale, key, shown):
    ana = KeyPresser(seat(furruits(f"1 sell {sale}", options="tracking=quick")), "view=log")
    assert ana.tap("Ana sold", "Change it").find(key)["move"] == shown


def test_back_from_just_the_total_keeps_the_hand(seat):
    ana = KeyPresser(seat(furruits(options="tracking=quick")))
    ana.tap("1 sell", *["purrear+1"] * 3, "Just the total", "digit4", "back")
    assert ana.find("take")["label"] == "Take 15 coins"
