"""Any phone may enter a named fact. The same twice counts once, and two values ask."""

import pytest

from tests.support.play.games import MARKET, furruits, game
from tests.support.routes.buttons import data_in
from tests.support.routes.client import HTMX, stamp
from tests.support.routes.key_presser import KeyPresser, new_phone

THREE = "Ana Ben Cy"
HANDS = "; ".join(f"{seat} fix hand purrear=1 stop=1" for seat in (1, 2, 3))
ROTATE = furruits(f"{HANDS}; 1 draw rotate", THREE)
BASKETS = "1 basket love joy peace; 2 basket kindness goodness patience"
IDENTITIES = "1 identity pear; 2 identity lemon; 3 identity banana"
COUNTING = game("guju-guju", f"{IDENTITIES}; out 1", THREE, "rule=advanced")

#: A position; a fact; the same in other words; and another value for it.
FACTS = [
    (
        game("furruits"),
        MARKET,
        "market grrrape=1 pawberry=2 fruit4=3 purrear=5",
        MARKET.replace("5", "6"),
    ),
    (ROTATE, "2 give stop", "2 give stop", "2 give purrear"),
    (game("furruits", options="tracking=scores"), "2 score 1 8", "2 score 1 8", "2 score 1 9"),
    (
        game("fruity"),
        "2 basket love joy peace",
        "2 basket joy peace love",
        "2 basket love joy patience",
    ),
    (
        game("fruity", BASKETS, options="tracking=cards"),
        "2 deal love love joy",
        "2 deal joy love love",
        "2 deal love joy joy",
    ),
    (game("guju-guju"), "out 1", "out 1", "out 2"),
    (
        game("guju-guju", options="rule=advanced"),
        "2 identity pear",
        "2 identity pear",
        "2 identity lemon",
    ),
    (COUNTING, "2 left 6", "2 left 6", "2 left 7"),
    (COUNTING, "most pear", "table pear=7 lemon=6", "most lemon"),
    (
        COUNTING,
        "table strawberry=0 lemon=6 pear=7 banana=0",
        "most pear",
        "table strawberry=6 lemon=0 pear=7 banana=0",
    ),
]


def both_report(table, first, second):
    """The second is from a watching phone that has not seen the first. Gives its remark."""
    keeper, watcher = new_phone(table).go("view=phone").tap("keep score"), new_phone(table)
    saw = stamp(watcher.table)
    assert keeper.table.enter(first, id="first", **stamp(keeper.table)).status_code == 200
    return next(iter(data_in(watcher.table.enter(second, **saw).text, "remark")), None)


@pytest.mark.parametrize(("position", "fact", "same", "_"), FACTS)
def test_the_same_twice_counts_once(seat, position, fact, same, _):
    table = seat(position)
    assert both_report(table, fact, same)["doneBy"] == "first"
    assert table.moves == [*position.lines, fact]


@pytest.mark.parametrize(("position", "fact", "_", "other"), FACTS)
def test_of_two_values_the_second_can_take_the_firsts_place(seat, position, fact, _, other):
    table = seat(position)
    remark = both_report(table, fact, other)
    assert remark["reason"].startswith("Another phone has it differently")
    assert table.moves == [*position.lines, fact]
    KeyPresser(table, remark["instead"]).tap("edit")
    assert table.moves == [*position.lines, other]


def test_one_value_for_two_players_is_two_facts(seat):
    table = seat(COUNTING)
    assert both_report(table, "2 left 6", "3 left 6") is None
    assert table.moves[-2:] == ["2 left 6", "3 left 6"]


def test_a_second_tap_on_a_laid_fruit_leaves_it_and_taking_it_back_is_another_key(seat):
    table = seat(game("fruity", BASKETS))
    ana = KeyPresser(table).tap("1 love", "1 love")
    assert "Ana has laid Love already" in ana.text and table.moves[2:] == ["1 lay love"]
    ana.tap("2 kindness", "1 love", "take back")
    assert table.moves[2:] == ["1 lay love", "2 lay kindness", "1 unlay love"]


@pytest.mark.parametrize(("meanwhile", "status"), [("2 give purrear", 409), ("3 give stop", 200)])
def test_a_tap_behind_another_does_not_slide_to_the_next_player(seat, meanwhile, status):
    """The scorekeeper has tapped Ana's gift and Ben's, unseen by anyone."""
    table = seat(ROTATE)
    saw = stamp(table)
    table.enter(meanwhile)
    table.enter("1 give stop", id="ana", **saw)
    asked = stamp(table)["for"]
    late = saw | {"for": asked, "follows": "ana"}
    assert table.enter(f"{asked} give purrear", **late).status_code == status


def test_nor_does_a_tap_that_begins_a_move(seat):
    table = seat(game("fruity", "", THREE))
    saw = stamp(table)
    table.enter("2 basket love joy peace")
    table.enter("1 basket love joy patience", id="ana", **saw)
    late = saw | {"for": 3, "follows": "ana", "id": "ben", "draft": "3 basket love"}
    assert table.get(query_string=late, headers=HTMX).status_code == 409
