"""Links and short codes that open nothing any more. They are kept to tell their holders why."""

import hashlib
from enum import Enum, auto

from companion.storage.database import Database, Transaction


class Fate(Enum):
    REPLACED = auto()
    DELETED = auto()


def fate(db: Database, link: str) -> Fate | None:
    sql = """SELECT deleted FROM tables WHERE ?1 IN (token, watch, code) AND deleted IS NOT NULL
        OR id = (SELECT table_id FROM replaced_links WHERE link = ?1)"""
    for (is_deleted,) in db.read(sql, link):
        return Fate.DELETED if is_deleted else Fate.REPLACED
    deleted = db.read("SELECT 1 FROM deleted_links WHERE digest = ?", digest(link))
    return Fate.DELETED if deleted else None


def note_replaced(tx: Transaction, table_id: int) -> None:
    """Just before the table gets new ones."""
    rows = [(link, table_id) for link in _in_use(tx, table_id)]
    tx.executemany("INSERT OR REPLACE INTO replaced_links VALUES (?, ?)", rows)


def note_deleted(tx: Transaction, table_id: int) -> None:
    """Just before the table goes. Nothing of it should linger, so only digests are kept."""
    earlier = tx.execute("SELECT link FROM replaced_links WHERE table_id = ?", (table_id,))
    links = [*(link for (link,) in earlier), *_in_use(tx, table_id)]
    sql = "INSERT OR IGNORE INTO deleted_links VALUES (?)"
    tx.executemany(sql, [(digest(link),) for link in links])


def _in_use(tx: Transaction, table_id: int) -> list[str]:
    [links] = tx.execute("SELECT token, watch, code FROM tables WHERE id = ?", (table_id,))
    return list(links)


def digest(link: str) -> str:
    return hashlib.sha256(link.encode()).hexdigest()
