"""Whose each of a table's phones is, and what it enters."""

from collections.abc import Iterable
from datetime import UTC, datetime
from enum import StrEnum

from companion.engine.values import Value
from companion.storage.database import Database, Transaction
from companion.storage.rows import from_time


class Duty(StrEnum):
    """These words are stored."""

    KEEPS_SCORE = "score"
    OWN_CARDS = "own"
    WATCHES = "watch"


class Phone(Value):
    #: From the browser's cookie, so it outlasts a new link.
    id: str
    person: int | None = None
    duty: Duty = Duty.WATCHES
    #: The end of the evening for which it took on that duty.
    until: datetime | None = None

    def has(self, duty: Duty) -> bool:
        return self.duty == duty and self.until is not None and datetime.now(UTC) < self.until


def of_table(db: Database, table_id: int) -> tuple[Phone, ...]:
    sql = "SELECT phone, person_id, duty, until FROM phones WHERE table_id = ? ORDER BY phone"
    return tuple(
        Phone(id, person, Duty(duty), until and from_time(until))
        for id, person, duty, until in db.read(sql, table_id)
    )


def save(tx: Transaction, table_id: int, phones: Iterable[Phone]) -> None:
    tx.executemany(
        "INSERT OR REPLACE INTO phones VALUES (?, ?, ?, ?, ?)",
        [(table_id, p.id, p.person, p.duty, p.until and p.until.isoformat()) for p in phones],
    )
