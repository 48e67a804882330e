"""Opening the SQLite file safely, transactions, and its failures in plain words."""

import math
import re
import secrets
import sqlite3
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from typing import Any, TypeVar

from companion.language import N_, current
from companion.storage.migrations import MIGRATIONS

FILE_NAME = "companion.db"
# Long enough for `companion import` to store some thousands of games beside a server.
_LOCK_WAIT_SECONDS = 5
_BATCH = 100

T = TypeVar("T")


class Transaction(sqlite3.Connection):
    """The writing connection, inside `Database.transaction`."""

    #: Drawn each time that the database is opened.
    run: str


class StorageError(Exception):
    """The database could not do it. The message says why and what to do."""

    @property
    def translated(self) -> str:
        """Only what a table can meet during play has a translation."""
        return current.get().catalogue.gettext(str(self))


class DiskFull(StorageError):
    """Or failing."""


class Database:
    """One connection reads and another writes, so that a slow commit holds up no reader."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._found_locked = -math.inf
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Whoever can read it holds every table's link.
            if not self.path.exists():
                self.path.touch(mode=0o600)
        except OSError as error:
            raise StorageError(
                f"Cannot keep data in {folder}: {error.strerror}. Choose another with --data."
            ) from None
        with _plain_errors(self.path):
            _inspect(self.path)
            self._writer = self._connect()
            try:
                self._migrate()
            except BaseException:
                self._writer.close()
                raise
            self._reader = self._connect()

    def close(self) -> None:
        self._reader.close()
        self._writer.close()

    def read(self, sql: str, *values: object) -> Sequence[Any]:
        with _plain_errors(self.path):
            return self._reader.execute(sql, values).fetchall()

    @contextmanager
    def at_one_moment(self) -> Iterator[None]:
        """Reads that no commit can come between. Nothing inside may let another request in."""
        self.read("BEGIN")
        try:
            yield
        finally:
            self.read("ROLLBACK")

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        """For one thread at a time. On leaving, all of it is on disk or none of it is."""
        with _plain_errors(self.path):
            self._begin()
            try:
                yield self._writer
                self._writer.commit()
            except BaseException:
                self._writer.rollback()
                raise

    @property
    def secret(self) -> str:
        return str(self.read("SELECT value FROM secret")[0][0])

    def _begin(self) -> None:
        """Once one write has waited for a lock in vain, those queued behind it do not wait."""
        waiting = time.monotonic() - self._found_locked > _LOCK_WAIT_SECONDS
        if not waiting:
            self._writer.execute("PRAGMA busy_timeout = 0")
        try:
            self._writer.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            if waiting:
                self._found_locked = time.monotonic()
            raise
        finally:
            if not waiting:
                self._writer.execute(f"PRAGMA busy_timeout = {_LOCK_WAIT_SECONDS * 1000}")

    def _connect(self) -> Transaction:
        connection = sqlite3.connect(
            self.path,
            timeout=_LOCK_WAIT_SECONDS,
            isolation_level=None,
            check_same_thread=False,
            factory=Transaction,
        )
        connection.run = secrets.token_hex(5)
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    def _migrate(self) -> None:
        found = _version(self._writer)
        self._writer.execute("PRAGMA journal_mode = WAL")
        self._writer.execute("PRAGMA synchronous = FULL")
        # On macOS, a plain sync leaves the data in the drive's cache. Elsewhere this does nothing.
        self._writer.execute("PRAGMA fullfsync = ON")
        # What a table deletes should not linger in the file.
        self._writer.execute("PRAGMA secure_delete = ON")
        if found == max(MIGRATIONS):
            return
        if found:
            _copy(self._writer, self.path.with_suffix(f".v{found}.db"))
        with self.transaction() as db:
            # Read again under the lock: another process may have got there first.
            found = _version(db)
            for version, step in MIGRATIONS.items():
                if version > found:
                    # Not executescript(), which would commit first.
                    for statement in step.split(";"):
                        db.execute(statement)
            db.execute(f"PRAGMA user_version = {max(MIGRATIONS)}")
            if not db.execute("SELECT 1 FROM secret").fetchall():
                db.execute("INSERT INTO secret VALUES (?)", (secrets.token_hex(32),))


def in_batches(keys: Sequence[T]) -> Iterator[Sequence[T]]:
    """For a query each. Nothing else runs during one, so none may read a whole history."""
    return (keys[start : start + _BATCH] for start in range(0, len(keys), _BATCH))


def back_up(folder: Path, target: Path) -> None:
    """A consistent copy in one file, even while a server is writing."""
    source = folder / FILE_NAME
    if not source.exists():
        raise StorageError(f"There is nothing to back up: {source} does not exist.")
    try:
        target.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise StorageError(f"Cannot write {target}: {error.strerror}.") from None
    try:
        with _plain_errors(source), closing(_read_only(source)) as db:
            _copy(db, target)
    except StorageError:
        target.unlink()
        raise


def restore(folder: Path, backup: Path, aside: Path) -> None:
    """Nothing may have the folder open. Its database, damaged or not, is moved into `aside`."""
    if not (backup.is_file() and backup.stat().st_size):
        raise StorageError(f"There is no backup at {backup}.")
    try:
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            with _plain_errors(backup):
                _inspect(backup)
                with closing(_read_only(backup)) as db:
                    _copy(db, copy := Path(scratch, FILE_NAME))
            for name in (FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-shm"):
                if (folder / name).exists():
                    aside.mkdir(mode=0o700, exist_ok=True)
                    (folder / name).rename(aside / name)
            copy.rename(folder / FILE_NAME)
    except OSError as error:
        raise StorageError(f"Cannot restore into {folder}: {error.strerror}.") from None


def _copy(db: sqlite3.Connection, target: Path) -> None:
    target.touch(mode=0o600)
    with closing(sqlite3.connect(target)) as copy:
        db.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(read_only_uri(path.resolve()), uri=True)


def read_only_uri(path: PurePath) -> str:
    """SQLite takes no host in a URI, so a Windows share's goes into the path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri()) + "?mode=ro"


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _inspect(path: Path) -> None:
    """Read-only, so that a file that must be left alone is not even checkpointed."""
    with closing(_read_only(path)) as db:
        db.execute("BEGIN")
        version = _version(db)
        if version > max(MIGRATIONS):
            raise StorageError(
                f"{path} was written by a newer Companion, and has been left as it is. "
                "Upgrade Companion, or choose another folder with --data."
            )
        is_empty = not db.execute("SELECT 1 FROM sqlite_master").fetchall()
        foreign = version not in MIGRATIONS and not (version == 0 and is_empty)
        if foreign or db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            raise StorageError(_damaged(path))


def _damaged(path: Path) -> str:
    return (
        f"{path} is damaged or is not Companion's, and has been left as it is. "
        "Restore a backup, or move the file away to start afresh."
    )


@contextmanager
def _plain_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        # The low byte is SQLite's primary result code.
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                raise DiskFull(
                    N_("The laptop's disk is full or failing. Free some space, then try again.")
                ) from error
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                reason = N_("Another program has locked the database. Close it, then try again.")
            case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
                reason = _damaged(path)
            case _:
                reason = f"The database at {path} cannot be used: {error}."
        raise StorageError(reason) from error
