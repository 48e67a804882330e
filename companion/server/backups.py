"""A copy of the database for each of the last few days, and putting one back."""

import sys
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path

import gevent
from gevent.threadpool import ThreadPool

from companion.storage import backups, reads
from companion.storage.database import FILE_NAME, Database, StorageError, back_up, restore

FOLDER, KEPT = "backups", 7
CHECK_SECONDS = 600

_DAILY = "companion-????-??-??.db"


def keep_backing_up(db: Database) -> None:
    """Keeps today's copy up to date until it is killed, and once more then."""
    daily = _DailyCopy(db)
    try:
        while True:
            daily.update()
            gevent.sleep(CHECK_SECONDS)
    except gevent.GreenletExit:
        daily.update()


class _DailyCopy:
    def __init__(self, db: Database) -> None:
        self._db = db
        # So that no table waits for a copy, and no two copies are made at once.
        self._thread = ThreadPool(1)
        #: The day of the last copy, and the database's version then.
        self._copied: tuple[date, int] | None = None

    def update(self) -> None:
        try:
            today, version = date.today(), backups.version(self._db)
            if (today, version) == self._copied or not reads.real_tables(self._db):
                return
            if self._thread.apply(back_up_today, (self._db.path.parent, today)):
                self._copied = today, version
        except StorageError as error:
            _report(error)


def back_up_today(data: Path, today: date) -> bool:
    """Whether it worked. An earlier copy of today's goes only once the new one is whole."""
    folder = data / FOLDER
    target, partial = folder / f"companion-{today}.db", folder / "partial"
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        partial.unlink(missing_ok=True)
        back_up(data, partial)
        partial.replace(target)
        # One that is dated later was made by a wrong clock, and must not push the real ones out.
        earlier = sorted(each for each in folder.glob(_DAILY) if each < target)
        for old in earlier[: 1 - KEPT]:
            old.unlink()
    except (OSError, StorageError) as error:
        _report(error)
        return False
    return True


def _report(error: Exception) -> None:
    message = f"Today's backup could not be made, and will be tried again. {error}"
    print(message, file=sys.stderr, flush=True)


def put_back(data: Path, backup: Path, aside: Path) -> str:
    """Restores the games, but no link that has ended since. Returns what to say about links."""
    try:
        with tempfile.TemporaryDirectory(dir=data) as folder:
            # The links are mended in a copy, so that a kill cannot leave an old one working.
            scratch = Path(folder)
            restore(scratch, backup, aside)
            later = _later_links(data, backup)
            with closing(Database(scratch)) as restored:
                renewed = backups.carry_over(later, restored) if later else 0
            restore(data, scratch / FILE_NAME, aside)
    except OSError as error:
        raise StorageError(f"Cannot restore into {data}: {error.strerror}.") from None
    if not later:
        return "Links are as in the backup. If one was replaced since, replace it again."
    if renewed:
        return f"Deleted tables that are back, with new links: {renewed}. See `companion tables`."
    return "Links that were replaced since the backup stay replaced."


def _later_links(data: Path, backup: Path) -> backups.LaterLinks | None:
    """From the database; or if that is damaged, from the latest daily copy since the backup."""
    made = backup.stat().st_mtime
    copies = [each for each in (data / FOLDER).glob(_DAILY) if each.stat().st_mtime > made]
    sources = [data / FILE_NAME, *sorted(copies, reverse=True)]
    return next(filter(None, map(backups.later_links, sources)), None)
