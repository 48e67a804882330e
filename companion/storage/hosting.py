"""What belongs to the whole server: the host's key, the room's link, and the box for new tables."""

import secrets
from collections.abc import Mapping

from companion.engine.setup import Face
from companion.engine.values import Value
from companion.storage.database import Database, Transaction


class Keys(Value):
    host: str
    #: Only for watching.
    room: str


def keys(db: Database) -> Keys | None:
    return next((Keys(*row) for row in db.read("SELECT host, room FROM host_keys")), None)


def make_keys(tx: Transaction, replace: bool) -> None:
    if replace:
        tx.execute("DELETE FROM host_keys")
    tx.execute(
        "INSERT INTO host_keys SELECT ?, ? WHERE NOT EXISTS (SELECT 1 FROM host_keys)",
        (secrets.token_urlsafe(24), secrets.token_urlsafe(16)),
    )


def box(db: Database, kind: str) -> dict[str, Face]:
    rows = db.read("SELECT card, icon, name FROM box WHERE kind = ?", kind)
    return {card: Face(icon, name) for card, icon, name in rows}


def set_box(tx: Transaction, kind: str, faces: Mapping[str, Face]) -> None:
    tx.execute("DELETE FROM box WHERE kind = ?", (kind,))
    rows = [(kind, card, *face) for card, face in faces.items()]
    tx.executemany("INSERT INTO box VALUES (?, ?, ?, ?)", rows)
