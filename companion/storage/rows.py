"""What the store hands out and takes in."""

from dataclasses import dataclass
from datetime import datetime

from companion.engine.setup import Setup


@dataclass(frozen=True)
class TableRow:
    id: int
    token: str
    code: str
    watch: str
    uid: str
    sample: bool

    @property
    def path(self) -> str:
        return f"/t/{self.token}"


@dataclass(frozen=True)
class GameRow:
    id: int
    kind: str
    setup: Setup
    #: Person ids, in seat order.
    people: tuple[int, ...]
    started: datetime
    finished: datetime | None


@dataclass(frozen=True, slots=True)
class Entry:
    version: int
    kind: str
    text: str
    tap: str | None
    at: datetime


@dataclass(frozen=True)
class TableSummary:
    table: TableRow
    kind: str
    people: tuple[str, ...]
    last_entry: datetime


@dataclass(frozen=True)
class UnfinishedGame:
    id: int
    kind: str
    players: tuple[str, ...]
    started: datetime
