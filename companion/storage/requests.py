"""The taps and forms that were carried out, so that one sent again gets the same answer."""

import json
from typing import Any, NamedTuple

from companion.storage.database import Database, Transaction

#: In place of a table's id, for a request that makes a table or ends its link.
SERVER = 0


class Request(NamedTuple):
    #: Each table has ids of its own.
    table_id: int
    #: With none, it is carried out each time.
    id: str | None


class Answered(NamedTuple):
    answer: Any


def find(db: Database, request: Request) -> Answered | None:
    sql = "SELECT answer FROM requests WHERE table_id = ? AND id = ?"
    return next((Answered(json.loads(answer)) for (answer,) in db.read(sql, *request)), None)


def add(tx: Transaction, request: Request, answer: object) -> None:
    if request.id:
        tx.execute("INSERT INTO requests VALUES (?, ?, ?)", (*request, json.dumps(answer)))


def forget_table(tx: Transaction, table_id: int) -> None:
    """Just before it goes: its own requests, and those that were answered with its links."""
    tx.execute("DELETE FROM requests WHERE table_id = ?", (table_id,))
    tx.execute(
        """DELETE FROM requests WHERE table_id = ?1 AND json_extract(answer, '$') IN (
        SELECT token FROM tables WHERE id = ?2
        UNION SELECT link FROM replaced_links WHERE table_id = ?2)""",
        (SERVER, table_id),
    )
