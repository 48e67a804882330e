"""SQLite's write-ahead log, which grows to 4 MB and keeps that size."""

from companion.storage.database import Database


def empty_the_log(db: Database) -> None:
    """Moves what it holds into the database."""
    db.read("PRAGMA wal_checkpoint(TRUNCATE)")
