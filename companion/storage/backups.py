"""What backups need to know: whether anything has changed, and which links have ended since."""

import sqlite3
from contextlib import closing
from pathlib import Path

from companion.engine.values import Value
from companion.storage import dead_links, writes
from companion.storage.database import Database, Transaction, read_only_uri


class Replacement(Value):
    """An old link, and those that its table has now."""

    old: str
    token: str
    code: str
    watch: str


class LaterLinks(Value):
    """What a database that is later than the backup knows."""

    #: Tells this installation from one whose backup was brought here.
    secret: str
    #: The host's and the room's, if they have been made.
    keys: tuple[str, str] | None
    tokens: frozenset[str]
    replaced: tuple[Replacement, ...]
    #: As digests.
    deleted: frozenset[str]


def version(db: Database) -> int:
    """It differs after any commit, whichever program made it."""
    return int(db.read("PRAGMA data_version")[0][0])


def later_links(path: Path) -> LaterLinks | None:
    """None if it is missing or damaged, or too old to say. The file is left as it is."""
    replaced = "SELECT link, token, code, watch FROM replaced_links JOIN tables ON id = table_id"
    try:
        with closing(sqlite3.connect(read_only_uri(path.resolve()), uri=True)) as db:
            [(secret,)] = db.execute("SELECT value FROM secret")
            return LaterLinks(
                secret,
                db.execute("SELECT host, room FROM host_keys").fetchone(),
                frozenset(token for (token,) in db.execute("SELECT token FROM tables")),
                tuple(Replacement(*row) for row in db.execute(replaced)),
                frozenset(digest for (digest,) in db.execute("SELECT digest FROM deleted_links")),
            )
    except sqlite3.DatabaseError:
        return None


def carry_over(later: LaterLinks, restored: Database) -> int:
    """Returns how many tables needed a link that nobody has yet."""
    with restored.transaction() as tx:
        if later.keys and later.secret == restored.secret:
            tx.execute("DELETE FROM host_keys")
            tx.execute("INSERT INTO host_keys VALUES (?, ?)", later.keys)
        for replacement in later.replaced:
            _take_present_links(tx, replacement)
        for replacement in later.replaced:
            _keep_dead(tx, replacement)
        tx.executemany("INSERT OR IGNORE INTO deleted_links VALUES (?)", zip(later.deleted))
        # A deleted table's links are all alike on record, and one may have been replaced first.
        ended = [
            table_id
            for table_id, token in tx.execute("SELECT id, token FROM tables")
            if token not in later.tokens and dead_links.digest(token) in later.deleted
        ]
        for table_id in ended:
            writes.replace_links(tx, table_id)
    return len(ended)


def _take_present_links(tx: Transaction, replacement: Replacement) -> None:
    found = tx.execute("SELECT id FROM tables WHERE token = ?", (replacement.old,))
    for (table_id,) in found.fetchall():
        dead_links.note_replaced(tx, table_id)
        sql = "UPDATE tables SET token = ?, code = ?, watch = ? WHERE id = ?"
        tx.execute(sql, (replacement.token, replacement.code, replacement.watch, table_id))


def _keep_dead(tx: Transaction, replacement: Replacement) -> None:
    """Even if the backup lacks its table, for the next backup to be restored may have it."""
    sql = "INSERT OR REPLACE INTO replaced_links SELECT ?, id FROM tables WHERE token = ?"
    if not tx.execute(sql, (replacement.old, replacement.token)).rowcount:
        digest = dead_links.digest(replacement.old)
        tx.execute("INSERT OR IGNORE INTO deleted_links VALUES (?)", (digest,))
