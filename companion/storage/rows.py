"""What the store hands out and takes in."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import TYPE_CHECKING, TypeVar

import msgspec

from companion.engine.refusals import Refusal
from companion.engine.setup import Setup, Who
from companion.engine.values import Leaf, Value
from companion.formats.origin import Dated, Origin

if TYPE_CHECKING:
    from typing_extensions import TypeForm

T = TypeVar("T")


class Garbled(Refusal):
    """Something stored does not have the shape that it was written in."""

    detail: str


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def from_json(text: str, shape: "TypeForm[T]") -> T:
    try:
        value: T = msgspec.json.decode(text, type=shape)
    except (msgspec.DecodeError, msgspec.ValidationError) as error:
        raise Garbled(str(error)) from None
    return value


def from_time(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text)
    except ValueError as error:
        raise Garbled(str(error)) from None


def from_day(text: str) -> date:
    return from_time(text).date()


@dataclass(frozen=True)
class TableRow:
    id: int
    token: str
    code: str
    watch: str
    sample: bool
    name: str
    #: The uid of its group, and whether that is the club.
    group: str
    club: bool
    deleted: bool = False


@dataclass(frozen=True)
class GameRow:
    id: int
    table_id: int
    kind: str
    setup: Setup
    #: Person ids, in seat order.
    people: tuple[int, ...]
    started: datetime
    finished: datetime | None
    evening: date
    #: When it finished, also while it is being corrected; or else when it began.
    played_at: datetime
    #: Each person's own, in seat order.
    colours: tuple[int, ...]
    uid: str
    day_only: bool
    match: int
    #: The table had finished no game of this kind before it.
    first: bool
    note: str
    #: How often its entries have been changed in place.
    rewrites: int
    #: It was over when it came to its table, by an import or from paper.
    brought_in: bool
    #: It is one of a tournament's games, and this is the club.
    in_tournament: bool

    @property
    def date(self) -> Dated:
        return Dated(self.played_at, self.day_only, self.evening)

    @property
    def origin(self) -> Origin:
        return Origin(self.uid, self.date, self.note)


class Beginning(Value):
    """What a game's log is folded over."""

    people: tuple[int, ...]
    options: dict[str, str]


class Entry(Leaf):
    version: int
    kind: str
    text: str
    tap: str | None
    at: datetime
    #: Who gets a new seat by it.
    newcomer: Who | None = None

    @property
    def mark(self) -> str:
        """Tells it from an entry that had its version before a backup was restored."""
        return f"{self.at.second}.{self.at.microsecond}"


@dataclass(frozen=True)
class TableSummary:
    table: TableRow
    kind: str
    people: tuple[str, ...]
    #: None for a table that has had no game.
    last_entry: datetime | None
    finished: bool


@dataclass(frozen=True)
class UnfinishedGame:
    id: int
    kind: str
    players: tuple[str, ...]
    started: datetime
