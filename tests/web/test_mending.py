from urllib.parse import urlencode

import pytest

from tests.support.play.games import MARKET, by_name, read_record, sample
from tests.support.routes.client import HTMX, words


def edit(table, **fields):
    return urlencode({"view": "edit", "v": table.version} | fields)


def test_an_edit_that_breaks_a_later_entry_names_it_and_changes_nothing(seat):
    table = seat(sample("furruits-two-players"))
    query, record = edit(table, at=10, remove=1, insert="1 draw inflate"), table.record
    page = words(table.get(f"?{query}"))
    assert "Entry 12, “Ben drew Double.”, would no longer work." in page
    assert "Go back to that point" in page and "Correct the present instead" in page
    assert table.post(f"edit?{query}").status_code == 422
    assert table.record == record
    assert table.post(f"edit?{query}&cut=11").status_code == 200
    assert len(table.moves) == 11
    table.post("undo")
    assert table.record == record


def test_an_edit_survives_a_restart_and_updates_the_stored_result(seat, tables):
    table = seat(sample("furruits-two-players"))
    market = "market purrear=1 fruit4=3 pawberry=2 grrrape=1"
    query = edit(table, at=0, remove=1, insert=market)
    assert "Ana 22, 1st 14, 2nd" in words(table.get(f"?{query}"))
    table.post(f"edit?{query}")
    stored = tables.load(tables.open(table.path[3:]).table.row)
    assert stored.position.outcome.winners == ["Ben"]
    assert [(line.name, line.wins) for line in stored.tally.lines] == [("Ben", 1), ("Ana", 0)]


def test_one_edit_made_on_two_phones_is_applied_once(table):
    table.play("1 draw purrear; 2 draw purrear; 1 draw purrear; 2 draw purrear")
    query = edit(table, at=1, remove=2)
    assert [table.post(f"edit?{query}").status_code for _ in range(2)] == [200, 422]
    assert len(table.moves) == 3


@pytest.mark.parametrize(
    "fields", [{"at": 9}, {"at": "x"}, {"at": 0, "remove": 5}, {"insert": "1"}]
)
def test_an_edit_that_makes_no_sense_leads_back_to_the_log(table, fields):
    assert 'data-query="view=log"' in table.get(f"?{edit(table, **fields)}").text
    assert table.post(f"edit?{edit(table, **fields)}").status_code == 422


def test_corrections_show_in_the_log_and_travel_in_records(table, tables):
    table.play("1 fix hand purrear=2; track quick; 2 sell total=9; end")
    assert "Corrected: Ana holds 2 × Purrear." in words(table.get("?view=log"))
    state = tables.open(table.path[3:]).table.position.state
    assert read_record(table.record.encode()).state == by_name(state)


def test_a_player_can_be_renamed_in_mid_game(table):
    table.play("1 draw purrear")
    refused = table.submit("/people/1/name", name="BEN")
    assert (refused.status_code, 'value="BEN"' in refused.text) == (422, True)
    assert table.submit("/people/1/name", name="Anna").status_code == 303
    assert "Ana is now Anna. " in words(table.get("?view=log"))
    assert "Anna drew Purrear." in words(table.get("?view=log"))
    assert table.moves == [MARKET, "1 draw purrear"]


def test_a_table_can_switch_hints_off(table):
    assert "No risk under two cards" in words(table.get())
    table.post("hints?on=0")
    assert "No risk under two cards" not in words(table.get())


def test_in_quick_mode_only_another_players_entries_are_ignored(table):
    table.play("track quick")
    seen = table.version
    moves = ("1 apple", "2 apple", "2 apple", "inflate purrear")
    assert [table.enter(move, seen=seen).status_code for move in moves] == [200, 200, 409, 409]


def test_a_refused_pick_says_why_and_stays_in_the_past(table):
    table.play("1 draw purrear")
    page = table.get(f"?{edit(table, view='pick', at=1, add='2 draw stop')}", headers=HTMX)
    assert "You are in the past" in words(page) and "It is Ana's turn, not Ben's." in words(page)


def test_an_edit_overtaken_by_an_undo_says_so(table):
    table.play("1 draw purrear; 2 draw purrear")
    query = edit(table, at=1, remove=1)
    table.post("undo")
    assert "this edit was not made" in words(table.get(f"?{query}", headers=HTMX))
