"""The one write path."""

import pytest

from companion.storage.database import StorageError
from companion.tables import live
from tests.support.play.games import furruits, game
from tests.support.routes.client import TableClient, words
from tests.support.running.tables import new_table


def open_table(tables, table):
    return tables.open(table.path[3:]).table


@pytest.mark.parametrize("send", ["move", "rename", "link"])
def test_a_failure_after_the_commit_still_reaches_the_open_table(table, tables, monkeypatch, send):
    def commits_and_fails(write, commit=tables.commit):
        monkeypatch.undo()
        commit(write)
        raise StorageError("The sync failed.")

    watched = tables.open(table.path[3:])
    monkeypatch.setattr(tables, "commit", commits_and_fails)
    if send == "move":
        assert table.enter("1 draw purrear", id="one").status_code == 503
        assert table.enter("1 draw purrear", id="one").status_code == 200
        assert table.moves.count("1 draw purrear") == 1
    elif send == "rename":
        assert table.submit("/people/1/name", name="Anna").status_code == 503
        assert "player: Anna" in table.record
    else:
        assert table.submit("/replace-link").status_code == 503
        assert watched.ended and table.get().status_code == 404


def test_a_refused_or_failed_change_leaves_the_table_as_it_was(table, tables, monkeypatch):
    def fails(write):
        raise StorageError("Full.")

    before = open_table(tables, table)
    assert table.enter("2 draw purrear").status_code == 422
    monkeypatch.setattr(tables, "commit", fails)
    assert table.enter("1 draw purrear").status_code == 503
    assert open_table(tables, table) is before


def test_a_rename_replays_nothing_and_shows_in_every_earlier_entry(table, tables):
    table.play("1 draw purrear; 2 draw grrrape")
    before = open_table(tables, table)
    table.submit("/people/1/name", name="Anna")
    after = open_table(tables, table)
    assert after.position is before.position and after.log.before is before.log
    log = words(table.get("?view=log"))
    assert "Anna drew" in log and "Ana drew" not in log and "Ana is now Anna" in log


def test_a_rename_opens_none_of_the_clubs_other_tables(tables, client, monkeypatch):
    monkeypatch.setattr(live, "CACHED_TABLES", 1)
    here, there = (new_table(tables, game("guju-guju", "out 1"), club=True) for _ in range(2))
    client.get(f"/host/{tables.keys().host}")
    TableClient(client, f"/t/{here.token}").submit("/people/1/name", name="Anna")
    assert tables.live.held(there.id) is None
    assert "Ana is now Anna" in words(client.get(f"/t/{there.token}?view=log"))


def test_a_tap_is_not_entered_again_after_its_game_was_deleted(table):
    assert table.enter("1 draw purrear", id="one").status_code == 200
    table.submit("/games/1/delete")
    table.submit("/new/furruits", name0="Ana", name1="Ben")
    assert table.enter("abandon", id="one").status_code == 200 and not table.moves


def test_each_table_has_request_ids_of_its_own(seat):
    for table in (seat(furruits()), seat(furruits())):
        table.enter("1 draw purrear", id="1")
        assert table.moves[-1] == "1 draw purrear"
