"""The forms that write into the history, or look back."""

import re

from playwright.sync_api import expect

from companion.games import GAMES
from tests.support.browser.sending import (
    WON,
    club_table,
    sends,
)
from tests.support.play.games import furruits, ranks


def sheet_pages(kind, number):
    """The first of several sheets has two addresses."""
    page = f"{{table}}/past-result/{kind}"
    numbered = [f"{page}?sheet={number}"] if GAMES[kind].sheets[1:] else []
    return numbered if number else [page, *numbered]


def add_past_result(form, cells, table=WON):
    form.open(table).fill({"date": "2026-03-14", "note": "Wet"} | cells)
    added = form.send("Add it to the history").game
    form.shows("Wet")
    return added


def rows(*numbers):
    return {
        f"cell{row}-{column}": cell
        for row, cells in enumerate(numbers)
        for column, cell in enumerate(cells.split())
    }


@sends("by_hand/result.html 1", *sheet_pages("furruits", 0))
def test_a_past_game_of_furruits(form):
    added = add_past_result(form, rows("1 2 3", "10 0 5"))
    assert [player.total for player in added.outcome.players] == [6, 15]


@sends("by_hand/result.html 1", *sheet_pages("furruits", 1))
def test_a_past_solo_game(form):
    assert add_past_result(form, rows("20 20 1", "30 30 0")).outcome.solo.score == 41


@sends("by_hand/result.html 1", *sheet_pages("fruity", 0))
def test_a_past_game_of_fruity_at_the_club(server, form):
    form.phone.open(server.url + server.host_path)
    cells = {"name0": "lou", "name1": "kim"} | rows("2", "1")
    assert add_past_result(form, cells, club_table(server)).outcome.winners == ["Kim"]


@sends("by_hand/result.html 1", *sheet_pages("guju-guju", 0))
def test_a_past_basic_game(form):
    assert ranks(add_past_result(form, {"cell1-0": True})) == [2, 1]


@sends("by_hand/result.html 1", *sheet_pages("guju-guju", 1))
def test_a_past_advanced_game_that_is_refused_at_first(form):
    form.open().fill({"date": "2026-03-14"} | rows("Pear 0", "Lemon 4")).send("Add it")
    form.shows("Tick the fruit that was on top")
    form.page.get_by_role("checkbox", name="Lemon").check()
    added = form.send("Add it").game
    assert [player.total for player in added.outcome.players] == [0, 6]


@sends("by_hand/note.html 1", "{table}/games/{id}/note")
def test_a_note(form):
    form.open().fill({"note": "By candlelight"}).send("Save").shows("By candlelight")


@sends("history/date.html 1", "{table}/games/{id}/date")
def test_a_date(server, form):
    form.open().fill({"date": "2026-03-14"}).send("Save")
    assert "date: 2026-03-14\n" in server.get(f"{form.table}/record.txt")


@sends(
    "review/replay.html 1",
    "{table}/games/{id}/replay",
    "{table}/games/{id}/replay?move={id}",
    "{table}/games/{id}/review",
)
def test_a_step_in_the_replay(form):
    form.open(furruits("1 draw purrear; 2 sell; 1 sell; end"))
    slider = form.page.locator("#slider")
    before = int(slider.input_value())
    form.send("Back one move" if before else "On one move")
    expect(form.page).to_have_url(re.compile(rf"move={before - 1 if before else 1}$"))
