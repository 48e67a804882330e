"""Opening the SQLite file safely, transactions, and its failures in plain words."""

import secrets
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from companion.storage.migrations import MIGRATIONS

FILE_NAME = "companion.db"
_LOCK_WAIT_SECONDS = 2


class StorageError(Exception):
    """The database could not do it. The message says why and what to do."""


class Database:
    """One connection reads and another writes, so that a slow commit holds up no reader."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Whoever can read it holds every table's link.
            if not self.path.exists():
                self.path.touch(mode=0o600)
        except OSError as error:
            raise StorageError(
                f"Cannot keep data in {folder}: {error.strerror}. Choose another with --data."
            ) from None
        with self._plain_errors():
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
        with self._plain_errors():
            return self._reader.execute(sql, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """For one thread at a time. On leaving, all of it is on disk or none of it is."""
        with self._plain_errors():
            self._writer.execute("BEGIN IMMEDIATE")
            try:
                yield self._writer
                self._writer.commit()
            except BaseException:
                self._writer.rollback()
                raise

    @property
    def secret(self) -> str:
        return str(self.read("SELECT value FROM secret")[0][0])

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path, _LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    def _version(self) -> int:
        version: int = self._writer.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise StorageError(
                f"{self.path} was written by a newer Companion, and has been left as it is. "
                "Upgrade Companion, or choose another folder with --data."
            )
        return version

    def _migrate(self) -> None:
        found = self._version()
        self._writer.execute("PRAGMA journal_mode = WAL")
        self._writer.execute("PRAGMA synchronous = FULL")
        if found == len(MIGRATIONS):
            return
        if found:
            with closing(sqlite3.connect(self.path.with_suffix(f".v{found}.db"))) as copy:
                self._writer.backup(copy)
        with self.transaction() as db:
            # Read again under the lock: another process may have got there first.
            for step in MIGRATIONS[self._version() :]:
                # Not executescript(), which would commit first.
                for statement in step.split(";"):
                    db.execute(statement)
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
            if not db.execute("SELECT 1 FROM secret").fetchall():
                db.execute("INSERT INTO secret VALUES (?)", (secrets.token_hex(32),))

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            raise StorageError(self._explain(error)) from error

    def _explain(self, error: sqlite3.DatabaseError) -> str:
        # The low byte is SQLite's primary result code.
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                return "The laptop's disk is full or failing. Free some space, then try again."
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                return "Another program has locked the database. Close it, then try again."
            case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
                return (
                    f"{self.path} is damaged, and has been left as it is. "
                    "Restore a backup, or move the file away to start afresh."
                )
        return f"The database at {self.path} cannot be used: {error}."
