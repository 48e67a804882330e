import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from companion.engine.setup import Setup
from companion.games.furruits.messages.names import Names
from companion.platform.network import Address
from companion.storage import database, reads, results
from companion.storage.database import Database, StorageError
from companion.storage.migrations import MIGRATIONS
from companion.tables.store import Tables
from companion.web.app import create_app
from tests.support.play.games import read_record
from tests.support.routes.client import TableClient, words
from tests.support.routes.people import person_page
from tests.support.running.released import RELEASED, released_before, without_evenings
from tests.support.running.tables import table_row


@pytest.fixture
def stored(tmp_path):
    return Path(shutil.copy(RELEASED[1] / "companion.db", tmp_path))


@pytest.mark.parametrize("folder", RELEASED.values(), ids=lambda folder: folder.name)
def test_what_was_stored_still_opens_whole(tmp_path, folder):
    shutil.copy(folder / "companion.db", tmp_path)
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    with closing(Tables(Database(tmp_path))) as tables:
        client, path = create_app(tables, Address()).test_client(), expected["path"]
        assert f'data-version="{expected["version"]}"' in client.get(path).text
        assert client.get(expected["watch"]).status_code == 200
        assert client.post("/join", data={"code": expected["code"]}).location == path
        now = without_evenings(client.get(f"{path}/results.json").json)
        for each in now["games"] if folder in released_before(11) else ():
            # A field that has been added since.
            each.pop("ended_early", None)
        assert now == expected["results"]
        for game_id, outcome in expected["outcomes"].items():
            kept = read_record((folder / f"{game_id}.txt").read_bytes())
            now = read_record(client.get(f"{path}/games/{game_id}/record.txt").data)
            assert (now.lines, now.setup) == (kept.lines, kept.setup)
            assert kept.outcome.as_json(kept.game.id) == outcome


def test_results_that_the_first_release_got_wrong_are_worked_out_again(tmp_path):
    """Five games: Mira 90; one left, then ended; ended after a sale; Cy bust and gone; unplayed."""
    shutil.copy(RELEASED[1] / "ended-early.db", tmp_path / "companion.db")
    with closing(Tables(Database(tmp_path))) as tables:
        path = f"/t/{table_row(tables.db, 1).token}"
        table = TableClient(create_app(tables, Address()).test_client(), path)
        games = table.get("/results.json").json["games"]
        assert [[p["rank"] for p in game["players"]] for game in games] == [
            [1, 2, 2],
            [None] * 3,
            [1, 2, 2],
            [1, 2, 2],
            [None] * 2,
        ]
        history, log = person_page(table, "Mira"), words(table.get("?view=log"))
        assert "Furruits Plays 3 Wins 3 Best 90 Average 70" in history
        assert "Bust rate 25%" in person_page(table, "Cy")
        assert "Ben is now Benny." in log and "Hints were switched off." in log
        assert results.outdated(tables.db) == []


def test_only_an_early_end_with_no_coins_loses_its_stored_winners(tmp_path):
    """Ended after a bust, after one sale, after a round of 0s; all 0s; one card of Guju Guju."""
    shutil.copy(RELEASED[3] / "ended-early.db", tmp_path / "companion.db")
    expected = json.loads((RELEASED[3] / "ended-early.json").read_text(encoding="utf-8"))["games"]
    for corrected in (expected[0], expected[2]):
        for player in corrected["players"]:
            player |= {"rank": None, "winner": False}
    with closing(Tables(Database(tmp_path))) as tables:
        path = f"/t/{table_row(tables.db, 1).token}"
        table = TableClient(create_app(tables, Address()).test_client(), path)
        for was, now in zip(expected, table.get("/results.json").json["games"], strict=True):
            assert now.items() >= was.items()
            replayed = read_record(table.get(f"/games/{now['id']}/record.txt").data).outcome
            assert [p.rank for p in replayed.players] == [p["rank"] for p in was["players"]]
        assert "Cy 2 wins in 3 plays" in person_page(table, "Cy")


def test_default_names_of_faces_are_no_longer_stored_but_still_show(stored):
    execute(
        """DELETE FROM faces; INSERT INTO faces VALUES (1, 'furruits', 'fruit4', 'kiwi', 'Kiwi'),
        (1, 'furruits', 'fruit5', 'plum', 'Plumber'),
        (1, 'furruits', 'fruit6', 'shape6', 'Shape6')"""
    )(stored)
    with closing(Database(stored.parent)) as db:
        names = Names(Setup(("Ana",), {}, faces=reads.faces(db, 1, "furruits")))
        assert db.read("SELECT name FROM faces ORDER BY card") == [("",), ("Plumber",), ("Shape6",)]
    assert [names.card(f"fruit{n}") for n in (4, 5, 6, 7)] == [
        "Kiwi",
        "Plumber",
        "Shape6",
        "Fruit 7",
    ]


def scribble(path):
    with path.open("r+b") as file:
        file.seek(4096 * 3)
        file.write(b"\xff" * 4096 * 4)


def execute(sql):
    def change(path):
        with closing(sqlite3.connect(path)) as db:
            db.executescript(sql)

    return change


@pytest.mark.parametrize(
    ("harm", "advice"),
    [
        (scribble, "is damaged .* Restore a backup"),
        (lambda path: path.write_text("not a database at all" * 10), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (execute("PRAGMA user_version = 0"), "is not Companion's"),
        (execute("PRAGMA user_version = 7"), "is not Companion's"),
        (execute("PRAGMA user_version = 99"), "newer Companion.* Upgrade"),
    ],
)
def test_a_database_that_cannot_be_used_is_left_untouched(stored, harm, advice):
    harm(stored)
    before = stored.read_bytes()
    with pytest.raises(StorageError, match=advice):
        Database(stored.parent)
    assert stored.read_bytes() == before


def version_of(path):
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("SELECT count(*) FROM entries").fetchone()[0] > 100
        return db.execute("PRAGMA user_version").fetchone()[0]


def test_a_migration_takes_a_backup_first_and_is_all_or_nothing(stored, monkeypatch):
    new = max(MIGRATIONS) + 1
    monkeypatch.setitem(MIGRATIONS, new, "DELETE FROM entries; not SQL")
    with pytest.raises(StorageError):
        Database(stored.parent)
    old = version_of(stored)
    monkeypatch.setitem(MIGRATIONS, new, "CREATE TABLE added (x)")
    Database(stored.parent).close()
    assert (version_of(stored), version_of(stored.with_suffix(f".v{old}.db"))) == (new, old)


def test_a_commit_reaches_the_drive_itself(tables):
    with tables.db.transaction() as tx:
        assert [tx.execute(f"PRAGMA {p}").fetchone() for p in ("synchronous", "fullfsync")] == [
            (2,),
            (1,),
        ]


def test_a_data_folder_on_a_windows_share_has_a_uri_that_sqlite_takes(tables):
    assert database.read_only_uri(PureWindowsPath(r"\\nas\games\a b.db")) == (
        "file:////nas/games/a%20b.db?mode=ro"
    )
    # Here too, a path may begin with two slashes.
    host, rest = tables.db.path.as_posix()[1:].split("/", 1)
    uri = database.read_only_uri(PureWindowsPath(f"//{host}/{rest}"))
    with closing(sqlite3.connect(uri, uri=True)) as db:
        assert db.execute("SELECT count(*) FROM secret").fetchone() == (1,)


@pytest.mark.parametrize("folder", released_before(11), ids=lambda folder: folder.name)
def test_each_released_table_becomes_a_group_with_its_people_seats_and_ids(tmp_path, folder):
    stored = Path(shutil.copy(folder / "companion.db", tmp_path))
    execute("UPDATE sqlite_sequence SET seq = 77 WHERE name = 'people'")(stored)
    with closing(sqlite3.connect(stored)) as db:
        people = db.execute("SELECT id, name, table_id, place FROM people ORDER BY id").fetchall()
        seats = db.execute("SELECT * FROM seats").fetchall()
    with closing(Database(tmp_path)) as db:
        assert people == db.read(
            """SELECT people.id, people.name, tables.id, place FROM people JOIN tables
            USING (group_id) LEFT JOIN places ON person_id = people.id ORDER BY people.id"""
        )
        assert db.read("SELECT * FROM seats") == seats
        groups = [(row.group, row.club) for row in reads.real_tables(db)]
        assert groups == db.read("SELECT uid, 0 FROM tables WHERE NOT sample ORDER BY id")
        # An id is never given out twice, even if its person was removed.
        assert db.read("SELECT seq FROM sqlite_sequence WHERE name LIKE '%people'") == [(77,)]
        assert db.read("PRAGMA foreign_key_check") == []
        assert db.read("SELECT name FROM sqlite_master WHERE sql LIKE '%old_people%'") == []
