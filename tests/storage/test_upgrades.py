"""Upgrading the released databases. test_database.py checks what an undisturbed one gives."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from companion.storage import database
from companion.storage.database import FILE_NAME, Database
from companion.storage.migrations import MIGRATIONS
from companion.tables.messages import describe
from companion.tables.store import Tables
from tests.support.running.released import RELEASED, released_before
from tests.support.running.scheduling import THOROUGH
from tests.support.running.tables import table_row

HERE = Path(__file__).parent


def databases_before(version):
    return [path for folder in released_before(version) for path in sorted(folder.glob("*.db"))]


def each_of(paths):
    return pytest.mark.parametrize("released", paths, ids=lambda path: "/".join(path.parts[-2:]))


def contents(path):
    """Every row, but for the ids that an upgrade draws at random."""
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert db.execute("PRAGMA foreign_key_check").fetchall() == []
        db.row_factory = sqlite3.Row
        names = [row[0] for row in db.execute("SELECT name FROM sqlite_master WHERE type='table'")]
        found = {name: [*map(dict, db.execute(f"SELECT * FROM {name}"))] for name in names}
    found["host_keys"] = len(found.get("host_keys", ()))
    for row in (*found["games"], *found["people"]):
        row |= {name: bool(row.get(name)) for name in ("uid", "uids", "lineage")}
    return found


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX processes")
@each_of(
    databases_before(max(MIGRATIONS))
    if THOROUGH
    else [RELEASED[1] / "ended-early.db", RELEASED[3] / "companion.db"]
)
def test_an_upgrade_that_is_killed_is_done_whole_at_the_next_start(tmp_path, released):
    original = contents(shutil.copyfile(released, tmp_path / "original.db"))
    arguments = [released, tmp_path, "1" if THOROUGH else "17"]
    command = [sys.executable, "-m", "tests.storage.killed_upgrades", *arguments]
    subprocess.run(command, cwd=HERE.parents[1], check=True, timeout=120)
    *killed, whole = sorted(tmp_path.glob("[0-9]*"), key=lambda folder: int(folder.name))
    assert len(killed) > 2
    for folder in killed:
        Tables(Database(folder)).close()
        assert contents(folder / FILE_NAME) == contents(whole / FILE_NAME), folder.name
        [copy] = folder.glob("companion.v*.db")
        assert contents(copy) == original, folder.name


def schema(path):
    with closing(sqlite3.connect(path)) as db:
        return sorted(db.execute("SELECT name, sql FROM sqlite_master"))


@pytest.mark.parametrize("version", RELEASED)
def test_a_version_has_the_schema_that_its_release_gave_it(tmp_path, monkeypatch, version):
    steps = {number: step for number, step in MIGRATIONS.items() if number <= version}
    monkeypatch.setattr(database, "MIGRATIONS", steps)
    Database(tmp_path).close()
    released = shutil.copyfile(RELEASED[version] / FILE_NAME, tmp_path / "released.db")
    assert schema(tmp_path / FILE_NAME) == schema(released)


@each_of(databases_before(11))
def test_the_game_of_the_newest_entry_stays_in_play(tmp_path, released):
    entries = contents(shutil.copyfile(released, tmp_path / FILE_NAME))["entries"]
    *earlier, newest = sorted(entries, key=lambda each: each["version"])
    with closing(Tables(Database(tmp_path))) as tables:
        table = tables.load(table_row(tables.db, 1))
    assert (table.game_id, table.version) == (newest["game_id"], newest["version"])
    before = [each["game_id"] for each in earlier if each["version"] < table.opened]
    assert table.game_before == before[-1]


def test_those_who_were_waiting_by_name_are_waiting_by_id(tmp_path):
    notes = [
        {"note": "arrived", "name": "Mria", "after": ""},
        {"note": "not-waiting", "name": "Mria"},
        {"note": "arrived", "name": "Di", "after": "Benny"},
        {"note": "sits-out", "name": "Ben"},
        {"note": "renamed", "names": [["Benny", "Ben"], ["Ben", "Cy"]]},
        {"note": "renamed", "names": [["Ben", "Ana"]]},
        {"note": "arrived", "name": "Eve", "after": "Di"},
    ]
    # Ana, Ben and Cy have finished game 5, with the table's entry 34.
    stored = shutil.copyfile(RELEASED[3] / "ended-early.db", tmp_path / FILE_NAME)
    with closing(sqlite3.connect(stored)) as db, db:
        db.executemany(
            "INSERT INTO entries VALUES (1, ?, 5, 'note', ?, NULL, '2026-12-29T05:00:00+00:00')",
            enumerate(map(json.dumps, notes), 35),
        )
    with closing(Tables(Database(tmp_path))) as tables:
        table = tables.load(table_row(tables.db, 1))
    assert table.names(table.expected) == ("Ana", "Di", "Eve", "Ben")
    assert sorted(table.people.values()) == ["Ana", "Ben", "Cy", "Di", "Eve"]
    assert describe(table.log_at(36)) == "Mria is no longer waiting."
