"""What came with database 11: latecomers, matches, notes, the club, histories and the pocket."""

import json
import shutil
import sqlite3
from contextlib import ExitStack, closing, contextmanager

import pytest
from werkzeug.test import Client

from companion.platform.network import Address
from companion.storage import deleted, reads, results
from companion.storage.database import FILE_NAME, Database
from companion.tables.store import Tables
from companion.web.app import create_app
from tests.support.play.games import ranks, read_record
from tests.support.routes.client import TableClient, imported, who_waits, words
from tests.support.routes.one_phone import PREFIX, OnePhone
from tests.support.running.released import RELEASED, without_evenings
from tests.support.running.tables import table_row

FOLDER = RELEASED[11]


def expected(name="expected.json"):
    return json.loads((FOLDER / name).read_text(encoding="utf-8"))


@pytest.fixture
def opened(tmp_path):
    """Gives the first table of one of the release's databases."""
    with ExitStack() as stack:

        def open_table(name=FILE_NAME):
            shutil.copy(FOLDER / name, tmp_path / FILE_NAME)
            tables = stack.enter_context(closing(Tables(Database(tmp_path))))
            path = f"/t/{table_row(tables.db, 1).token}"
            return TableClient(create_app(tables, Address()).test_client(), path)

        yield open_table


def has_every_line(now, then):
    """In the same order. A later release may add headings."""
    lines = iter(now.splitlines())
    return all(line in lines for line in then.splitlines())


def test_the_history_keeps_its_ids_evenings_and_notes(opened):
    table, history = opened(), (FOLDER / "history.txt").read_text(encoding="utf-8")
    assert has_every_line(table.get("/history.txt").text, history)
    assert "Zoë came in round 2 – and won" in words(table.get("/games/1"))


def test_the_history_file_imports_whole(client):
    history = (FOLDER / "history.txt").read_text(encoding="utf-8")
    table = imported(client, text=history)
    assert has_every_line(table.get("/history.txt").text, history)


def test_the_match_goes_on_and_whoever_was_waiting_plays_next(opened):
    table = opened()
    assert who_waits(table) == "Eli is waiting"
    table.play("3 left 1; most pear")
    assert "Ana is the champion" in words(table.get())
    table.post("rematch")
    assert "player: Eli" in table.record


def test_someone_who_was_merged_stays_one_person(opened):
    people = words(opened().get("/people"))
    assert "Benny" in people and "Benjamin" not in people


def test_the_club_keeps_its_host_and_its_shared_history(opened):
    client, club = opened().client, expected()["club"]
    assert "Corner" in words(client.get(club["host"]))
    assert without_evenings(client.get(f"{club['path']}/results.json").json) == club["results"]


def test_of_the_odd_endings_only_three_rounds_with_no_coins_get_another_result(opened):
    """Furruits: all 0s; ended after 0s; abandoned; Cy left first. Guju Guju: one card; Cy left
    first; only Ana stayed. Fruity: Cy left first; all left."""
    table, results = opened("ended-early.db"), expected("ended-early.json")
    no_coins = results["games"][0]
    del no_coins["result"], no_coins["ended_early"]
    for player in no_coins["players"]:
        player |= {"rank": 1, "winner": True}
    assert without_evenings(table.get("/results.json").json) == results
    for stored in results["games"]:
        replayed = read_record(table.get(f"/games/{stored['id']}/record.txt").data)
        assert ranks(replayed) == [player["rank"] for player in stored["players"]]


def test_the_pocket_editions_data_opens_whole(tmp_path, compiled_templates):
    """The files are as a browser saves them, with every game still in the write-ahead log."""
    kept = expected("pocket.json")
    with closing(OnePhone(compiled_templates.directory)) as process:
        process.start(shutil.copytree(FOLDER / "pocket", tmp_path / "phone"))
        table = TableClient(Client(process, use_cookies=False), PREFIX + kept["path"])
        assert has_every_line(table.get("/history.txt").text, kept["history"])
        assert 'lang="de"' in table.get().text[:60]
        table.play("1 sell")


@contextmanager
def upgraded(folder, script):
    """The release's database, with these changes made by that release."""
    with closing(sqlite3.connect(shutil.copyfile(FOLDER / FILE_NAME, folder / FILE_NAME))) as db:
        db.executescript(script)
    with closing(Tables(Database(folder))) as tables:
        yield tables


def test_of_a_game_that_the_club_had_twice_the_one_that_counted_is_kept(tmp_path):
    twice = "UPDATE games SET uid = (SELECT uid FROM games WHERE id = 9) WHERE id = 10"
    with upgraded(tmp_path, twice) as tables:
        assert results.ids_of_group(tables.db, 3) == [9]
        assert [(each.id, each.replaced) for each in deleted.games(tables.db, 3, 0, 9)] == [(10, 1)]


def test_a_move_that_was_undone_in_the_release_is_not_brought_back_unasked(tmp_path):
    """The released history file has the move."""
    undo = """UPDATE entries SET kind = 'undo', text = '' WHERE game_id = 8 AND version = 82"""
    with upgraded(tmp_path, undo) as tables:
        client = create_app(tables, Address()).test_client()
        path = f"/t/{table_row(tables.db, 1).token}/history.txt"
        assert client.post(path, data=(FOLDER / "history.txt").read_bytes()).status_code == 409


@pytest.mark.parametrize(("bound_for", "games"), [("3", [9, 10]), ("NULL", [9])])
def test_an_import_that_was_killed_is_finished_or_dropped(tmp_path, bound_for, games):
    """Table 4 stands for the hidden table at which its games had gathered."""
    killed = f"UPDATE tables SET staged = 1, game_id = NULL, bound_for = {bound_for} WHERE id = 4"
    with upgraded(tmp_path, killed) as tables:
        assert sorted(results.ids_of_group(tables.db, 3)) == games
        assert [row.id for row in reads.club_tables(tables.db)] == [3]
