"""The daily backups, and putting one back."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import gevent
import gevent.queue
import pytest

from companion.cli import main
from companion.server import backups
from companion.server.running import sole_user
from companion.storage import dead_links, deleted, hosting, reads, writes
from companion.storage.database import Database, StorageError, back_up

RELEASED = Path(__file__).parent / "storage/released/1/companion.db"


def test_seven_days_are_kept_and_files_dated_in_the_future_push_none_out(table, tmp_path):
    days = [date(2062, 1, day) for day in range(1, 8)] + [date(2026, 1, day) for day in range(1, 9)]
    for day in (*days, days[-1]):
        backups.back_up_today(tmp_path, day)
    kept = {path.name for path in (tmp_path / "backups").iterdir()}
    assert kept == {f"companion-{day}.db" for day in days if day != date(2026, 1, 1)}


def test_a_backup_is_tried_again_after_the_database_failed(table, tables, monkeypatch, capsys):
    real, waits = reads.real_tables, iter([None])

    def fails_once(db):
        monkeypatch.setattr(reads, "real_tables", real)
        raise StorageError("Locked.")

    monkeypatch.setattr(reads, "real_tables", fails_once)
    monkeypatch.setattr(backups.gevent, "sleep", lambda _: next(waits))
    with pytest.raises(StopIteration):
        backups.keep_backing_up(tables.db)
    assert "Locked." in capsys.readouterr().err
    assert len(list(tables.db.path.parent.glob("backups/*.db"))) == 1


def test_the_days_backup_has_the_nights_games(table, tables, tmp_path, monkeypatch):
    def entries(db):
        return db.read("SELECT * FROM entries")

    def backed_up():
        [daily] = tmp_path.glob("backups/*.db")
        with closing(sqlite3.connect(daily)) as copy:
            return copy.execute("SELECT * FROM entries").fetchall(), daily.stat().st_mtime_ns

    asleep, wake = gevent.queue.Channel(), gevent.queue.Channel()

    def sleep(seconds):
        asleep.put(None)
        wake.get()

    clock = SimpleNamespace(sleep=sleep, GreenletExit=gevent.GreenletExit)
    monkeypatch.setattr(backups, "gevent", clock)
    monkeypatch.setattr(backups, "date", SimpleNamespace(today=lambda: date(2026, 3, 14)))

    def next_check():
        wake.put(None)
        asleep.get()

    keeper = gevent.spawn(backups.keep_backing_up, tables.db)
    asleep.get()
    morning = backed_up()
    next_check()
    assert backed_up() == morning
    table.play("1 draw purrear")
    next_check()
    assert backed_up()[0] == entries(tables.db) != morning[0]
    table.play("2 draw purrear")
    keeper.kill()
    assert backed_up()[0] == entries(tables.db)


class Folder:
    """A data folder with no server."""

    def __init__(self, path):
        self.path, self._numbers = path, count()
        self.change(lambda tx: hosting.make_keys(tx, replace=False))

    def change(self, write):
        with closing(Database(self.path)) as db, db.transaction() as tx:
            write(tx)

    def ask(self, read, *more):
        with closing(Database(self.path)) as db:
            return read(db, *more)

    def links(self):
        return [(row.token, row.code, row.watch) for row in self.ask(reads.real_tables)]

    def replace_link(self):
        [row] = self.ask(reads.real_tables)
        self.change(lambda tx: writes.replace_links(tx, row.id))

    def back_up(self):
        back_up(self.path, target := self.path / f"{next(self._numbers)}.db")
        return target

    def restore(self, backup):
        return backups.put_back(self.path, backup, self.path / f"aside{next(self._numbers)}")


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "data")


def test_links_that_were_replaced_since_a_backup_stay_dead_and_the_new_ones_work(folder):
    folder.change(writes.add_table)
    backup, dead = folder.back_up(), []
    for _ in range(2):
        dead += folder.links()[0]
        folder.replace_link()
    folder.change(lambda tx: hosting.make_keys(tx, replace=True))
    present = folder.links(), folder.ask(hosting.keys)
    folder.change(writes.add_table)
    assert "stay replaced" in folder.restore(backup)
    assert (folder.links(), folder.ask(hosting.keys)) == present
    assert {folder.ask(dead_links.fate, link) for link in dead} == {dead_links.Fate.REPLACED}


def test_a_deleted_table_comes_back_with_none_of_its_old_links(folder):
    folder.change(writes.add_table)
    backup, [old] = folder.back_up(), folder.links()
    folder.replace_link()
    token = folder.links()[0][0]
    folder.change(lambda tx: deleted.erase_table(tx, 1))
    assert "with new links: 1" in folder.restore(backup)
    [new] = folder.links()
    assert not set(new) & {*old, token}


def test_a_link_stays_dead_through_a_restore_that_lacks_its_table(folder):
    without = folder.back_up()
    folder.change(writes.add_table)
    with_it, [old] = folder.back_up(), folder.links()
    folder.replace_link()
    folder.restore(without)
    folder.restore(with_it)
    [new] = folder.links()
    assert not set(new) & set(old)


def test_a_damaged_databases_links_are_taken_from_the_latest_daily_copy(folder):
    folder.change(writes.add_table)
    os.utime(backup := folder.back_up(), (0, 0))
    folder.replace_link()
    present = folder.links()
    backups.back_up_today(folder.path, date(2026, 1, 1))
    (folder.path / "companion.db").write_bytes(b"junk" * 50)
    folder.restore(backup)
    assert folder.links() == present


def test_a_backup_from_another_computer_keeps_all_its_links(folder, tmp_path):
    other = Folder(tmp_path / "other")
    other.change(writes.add_table)
    folder.restore(other.back_up())
    assert (folder.links(), folder.ask(hosting.keys)) == (other.links(), other.ask(hosting.keys))


def test_a_backup_takes_the_place_of_a_damaged_database_which_is_kept(tmp_path, capsys):
    backup, data = shutil.copy(RELEASED, tmp_path / "old.db"), tmp_path / "data"
    data.mkdir()
    damaged = {"companion.db": b"junk" * 50, "companion.db-wal": b"more"}
    for name, content in damaged.items():
        (data / name).write_bytes(content)
    assert main(["restore", str(backup), "--data", str(data)]) == 0
    assert "replaced since" in capsys.readouterr().out
    [aside] = data.glob("before-restore-*")
    assert {name: (aside / name).read_bytes() for name in damaged} == damaged
    with closing(Database(data)) as db:
        assert len(reads.real_tables(db)) == 1


@pytest.mark.parametrize("content", [None, b"", b"junk" * 50])
def test_what_is_no_backup_replaces_nothing(table, tmp_path, capsys, content):
    if content is not None:
        (tmp_path / "file").write_bytes(content)
    assert main(["restore", str(tmp_path / "file"), "--data", str(tmp_path)]) == 1
    assert str(tmp_path / "file") in capsys.readouterr().err
    assert not list(tmp_path.glob("before-restore-*"))


def test_nothing_is_restored_under_a_running_server(table, tmp_path, capsys):
    backup = shutil.copy(RELEASED, tmp_path / "old.db")
    with sole_user(tmp_path, "busy"):
        assert main(["restore", str(backup), "--data", str(tmp_path)]) == 1
    assert "Stop it" in capsys.readouterr().err and not list(tmp_path.glob("before-restore-*"))
