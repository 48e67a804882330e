"""The daily backups, and putting one back."""

import shutil
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from companion.cli import main
from companion.server import backups
from companion.server.running import sole_user
from companion.storage import reads
from companion.storage.database import Database, StorageError

RELEASED = Path(__file__).parent / "storage/released/1/companion.db"


def test_seven_days_are_kept_and_files_dated_in_the_future_push_none_out(table, tmp_path):
    days = [date(2062, 1, day) for day in range(1, 8)] + [date(2026, 1, day) for day in range(1, 9)]
    for day in (*days, days[-1]):
        backups.back_up_today(tmp_path, day)
    kept = {path.name for path in (tmp_path / "backups").iterdir()}
    assert kept == {f"companion-{day}.db" for day in days if day != date(2026, 1, 1)}


def test_a_backup_is_tried_again_after_the_database_failed(table, tables, monkeypatch, capsys):
    real, hours = reads.real_tables, iter([None])

    def fails_once(db):
        monkeypatch.setattr(reads, "real_tables", real)
        raise StorageError("Locked.")

    monkeypatch.setattr(reads, "real_tables", fails_once)
    monkeypatch.setattr(backups.gevent, "sleep", lambda _: next(hours))
    with pytest.raises(StopIteration):
        backups.keep_backing_up(tables.db)
    assert "Locked." in capsys.readouterr().err
    assert len(list(tables.db.path.parent.glob("backups/*.db"))) == 1


def test_a_backup_takes_the_place_of_a_damaged_database_which_is_kept(tmp_path, capsys):
    backup, data = shutil.copy(RELEASED, tmp_path / "old.db"), tmp_path / "data"
    data.mkdir()
    damaged = {"companion.db": b"junk" * 50, "companion.db-wal": b"more"}
    for name, content in damaged.items():
        (data / name).write_bytes(content)
    assert main(["restore", str(backup), "--data", str(data)]) == 0
    assert "replaced since" in capsys.readouterr().out
    assert {path.name: path.read_bytes() for path in data.glob("before-restore-*/*")} == damaged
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
