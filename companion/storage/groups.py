"""Groups own people and history. A family's has one table, and the club's has many."""

import secrets

from companion.storage.database import Transaction

#: For a query whose one value is a table's id: that table's group, and all the tables in it.
GROUP_OF = "(SELECT group_id FROM tables WHERE id = ?)"
TABLES_OF = f"(SELECT id FROM tables WHERE group_id = {GROUP_OF})"
#: Who sits round that table, clockwise.
SEATING = "SELECT person_id FROM places WHERE table_id = ? ORDER BY place"


def for_new_table(tx: Transaction, club: bool) -> int:
    """A group of its own; or the club, which its first table founds."""
    if club and (found := tx.execute("SELECT id FROM groups WHERE club").fetchone()):
        return int(found[0])
    sql = "INSERT INTO groups (uid, club) VALUES (?, ?)"
    return tx.execute(sql, (secrets.token_hex(6), club)).lastrowid or 0


def drop_empty(tx: Transaction) -> None:
    """A group and its people go with its last table."""
    tx.execute("DELETE FROM groups WHERE id NOT IN (SELECT group_id FROM tables)")
