"""An import is many commits. Each test interrupts it before each of them in turn."""

from itertools import count

import gevent
import pytest
from gevent.event import Event

from companion.history.commands import people
from companion.history.transfer import importing
from companion.storage import imports, reads
from companion.storage.database import DiskFull
from tests.support.routes.client import TableClient, words

#: Ana is at the table, and Cy is not. With no id or date, only the form tells of a second sending.
GAMES = "game: guju-guju\nplayers: Ana, Cy\nout 1\n\n" * 3
#: To import three games at a table, or six as a new one.
COMMITS = 9


@pytest.fixture(params=range(COMMITS))
def send(request, table, tables, monkeypatch):
    """The actions begin just before one commit, and go on as far as the import lets them."""
    monkeypatch.setattr(importing, "_ROWS_A_COMMIT", 1)
    real, commits, jobs = tables.commit, count(), []

    def send(*actions, text=GAMES, path=table.path):
        def commit(write):
            if next(commits) == request.param:
                for action in actions:
                    jobs.append(gevent.spawn(action))
                    jobs[-1].join(0.02)
                return tables.commit(write)
            return real(write)

        tables.commit = commit
        reply = table.client.post(f"{path}/import", data={"text": text, "id": "form"})
        assert len(gevent.joinall(jobs, timeout=30, raise_error=True)) == len(actions)
        tables.commit = real
        return reply

    yield send
    assert not imports.stages(tables.db)
    assert not tables.db.read("SELECT 1 FROM groups WHERE id NOT IN (SELECT group_id FROM tables)")
    assert not tables.db.read(
        "SELECT 1 FROM entries JOIN games ON id = game_id WHERE games.table_id != entries.table_id"
    )


@pytest.fixture
def fill_the_disk(tables):
    """The import cannot even clear up, so this leaves what a killed one does."""

    def commit(write):
        raise DiskFull("Full.")

    return lambda: setattr(tables, "commit", commit)


def stored(tables):
    """How many games each table has."""
    return [n for (n,) in tables.db.read("SELECT count(*) FROM games GROUP BY table_id")]


def players(table):
    games = table.get("/results.json").json["games"]
    return [[each["name"] for each in game["players"]] for game in games]


def test_a_full_disk_leaves_all_or_none_and_the_form_can_be_sent_again(
    send, table, tables, fill_the_disk
):
    in_play, reply = table.export, send(fill_the_disk)
    assert (reply.status_code, len(players(table))) in ((503, 0), (303, 3))
    assert len(reads.tables_of_group(tables.db, 1)) == 1
    table.submit("/import", text=GAMES, id="form")
    assert len(players(table)) == 3
    importing.clear_stages(tables)
    assert stored(tables) == [4] and table.export == in_play
    table.play("1 draw purrear")


def test_a_new_table_is_whole_or_is_not_there(send, tables, fill_the_disk):
    reply = send(fill_the_disk, text=GAMES * 2, path="")
    listed = len(reads.real_tables(tables.db) + reads.samples(tables.db))
    importing.clear_stages(tables)
    assert (reply.status_code, listed, stored(tables)) in ((503, 1, [1]), (303, 2, [1, 6]))


def test_a_table_that_is_deleted_leaves_nothing(send, table, tables):
    reply = send(lambda: table.submit("/delete"))
    assert reply.status_code == 303 or "no longer leads to a table" in words(reply)
    assert tables.db.read("SELECT id FROM games UNION SELECT id FROM people") == []


def test_a_link_that_is_replaced_is_told_whether_the_games_are_there(send, table, tables):
    reply = send(lambda: table.submit("/replace-link"))
    assert (reply.status_code, stored(tables)) in ((422, [1]), (303, [4]))


def test_a_rename_and_a_merge_reach_the_imported_games(send, table):
    for name in ("Cy", "Di"):
        table.submit("/latecomer", name=name, when="next")
    send(
        lambda: table.submit("/table-name", table="Home"),
        lambda: table.submit("/names", person1="Anna"),
        lambda: table.submit("/people", gone=3, kept=4),
    )
    assert players(table) == [["Anna", "Di"]] * 3


def test_a_latecomer_who_gives_up_keeps_their_imported_games(send, table):
    table.submit("/latecomer", name="Cy", when="next")
    send(lambda: table.post("gone?person=3"))
    assert players(table) == [["Ana", "Cy"]] * 3


def test_an_import_that_waits_while_its_table_joins_the_club_adds_nothing_twice(
    send, table, tables
):
    [window] = tables.create_for_club(["Window"])
    window = TableClient(table.client, f"/t/{reads.table_by_id(tables.db, window).token}")
    text, joined = GAMES.replace("players", "date: 2026-03-14\nplayers"), Event()

    def join():
        people.join_club(tables, tables.open(table.path[3:]), {1: "Ana", 2: "Ben"})
        joined.set()

    send(
        join,
        lambda: table.submit("/import", text=text),
        lambda: joined.wait() and window.submit("/import", text=text),
        text=GAMES.replace("Cy", "Ben"),
    )
    assert sum(stored(tables)) == 7
