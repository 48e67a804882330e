"""A copy of the database for each of the last few days on which the server ran."""

import sys
from datetime import date
from pathlib import Path

import gevent

from companion.storage import reads
from companion.storage.database import Database, StorageError, back_up

FOLDER, KEPT = "backups", 7
CHECK_SECONDS = 3600


def keep_backing_up(db: Database) -> None:
    while True:
        try:
            if reads.real_tables(db):
                # On a thread, so that no table waits for it.
                gevent.get_hub().threadpool.apply(back_up_today, (db.path.parent, date.today()))
        except StorageError as error:
            _report(error)
        gevent.sleep(CHECK_SECONDS)


def back_up_today(data: Path, today: date) -> None:
    folder = data / FOLDER
    target, partial = folder / f"companion-{today}.db", folder / "partial"
    try:
        if target.exists():
            return
        folder.mkdir(mode=0o700, exist_ok=True)
        partial.unlink(missing_ok=True)
        back_up(data, partial)
        partial.rename(target)
        # One that is dated later was made by a wrong clock, and must not push the real ones out.
        earlier = sorted(each for each in folder.glob("companion-????-??-??.db") if each < target)
        for old in earlier[: 1 - KEPT]:
            old.unlink()
    except (OSError, StorageError) as error:
        _report(error)


def _report(error: Exception) -> None:
    message = f"Today's backup could not be made, and will be tried again in an hour. {error}"
    print(message, file=sys.stderr, flush=True)
