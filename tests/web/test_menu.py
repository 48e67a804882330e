"""The menu, the boards that it leads to, and the table's settings."""

import re

import pytest

from tests.support.play.games import furruits, game
from tests.support.routes.client import filled, markup, words
from tests.support.routes.key_presser import KeyPresser


def rows(html):
    return re.findall(r"<b>([^<]*)</b>", html)


def menu(table):
    return rows(re.search(r'<dialog id="menu".*?</dialog>', table.get().text, re.DOTALL)[0])


def test_the_menu_has_seven_rows_and_no_other_page_repeats_one(table):
    assert len(menu(table)) == 7
    boards = (
        table.get(f"?view={view}", headers={"HX-Request": "1"}) for view in ("players", "game")
    )
    pages = [re.search("<main.*</main>", markup(each), re.DOTALL)[0] for each in boards]
    every = [*menu(table), *rows(markup(table.get("/settings"))), *rows("".join(pages))]
    assert len(every) == len(set(every)) > 20


def test_someone_leaves_by_way_of_players(seat):
    ana = KeyPresser(seat(furruits("", "Ana Ben Cy")), "view=players").tap(
        "Someone is leaving", "Ben"
    )
    assert ana.table.moves[-1] == "2 leave"


@pytest.mark.parametrize(
    ("view", "keys", "line"),
    [
        ("players", ("Playing order", "starts1"), "player: Ben\nplayer: Ana"),
        ("game", ("House rules", "sets1"), "option: sets=one"),
    ],
)
def test_order_and_rules_are_previewed_and_back_retraces_the_way(table, view, keys, line):
    ana = KeyPresser(table, f"view={view}").tap(*keys, "when", "all along")
    assert "Make this edit?" in ana.text and line not in table.record
    for _ in range(2):
        ana.press(ana.buttons[0])
    assert ana.board["query"] == f"view={view}"
    ana.tap(*keys, "when", "all along", "Apply")
    assert line in table.record


def test_this_game_shows_the_mode_in_force_and_changes_it(table):
    KeyPresser(table, "view=game").tap("Every card", "Quick")
    ana = KeyPresser(table, "view=game")
    assert ana.find("modes")["label"].startswith("Quick") and not ana.find("hints")


@pytest.mark.parametrize("kind", ["fruity", "guju-guju"])
def test_card_by_card_can_be_left_from_the_menu(seat, kind):
    table = seat(game(kind, options="tracking=cards"))
    ana = KeyPresser(table, "view=game").tap("Every card", "Just the result")
    assert "The mode from now on: Just the result." in ana.text
    assert KeyPresser(table, "view=game").find("modes")["label"].startswith("Just the result")


def test_a_mode_that_cannot_change_is_only_named(seat):
    ana = KeyPresser(seat(game("guju-guju")), "view=game")
    assert "Basic Chosen when a game starts" in ana.text and not ana.find("hints")


def test_hints_are_switched_in_place(table):
    ana = KeyPresser(table, "view=game")
    for pressed in ("false", "true"):
        assert f'aria-pressed="{pressed}"' in ana.tap("hints").find("hints")["tag"]


def test_a_game_is_ended_once(table):
    assert KeyPresser(table, "view=game").tap("menu end", "abandon").board["query"] == ""
    assert table.moves[-1] == "abandon" and not KeyPresser(table, "view=game").find("menu end")


def test_the_table_is_named_apart_from_its_players(table):
    form = filled(table, "/table-name", table="Club")
    assert not [name for name in form if "person" in name]
    assert "table" not in filled(table, "/people/1/name")
    table.submit("/table-name", **form)
    assert "Club" in words(table.get("/settings")) and "player: Ana" in table.record


def test_a_tables_name_that_is_too_long_is_refused(table):
    assert "at most 40 characters" in words(table.submit("/table-name", table="x" * 41))
