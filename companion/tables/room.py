"""All tables at a glance, for the host and for the room's screen."""

import time
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from gevent.lock import Semaphore

from companion.engine.people import person_key
from companion.engine.results import GameResult
from companion.engine.values import Value, replace
from companion.storage import reads, results
from companion.storage.rows import TableRow
from companion.tables.pacing import paced
from companion.tables.statistics import Night, tonight
from companion.tables.store import Tables
from companion.tables.table import AnyTable, Table

#: However many screens ask, the room is looked over no more often than this.
FRESH_SECONDS = 1
#: No evening is longer.
_EVENING = timedelta(hours=24)
# A tap waits for at most this long a stretch of the work.
_STRETCH_SECONDS = 0.001


class Seat(Value):
    name: str
    total: int | None
    winner: bool


class Glance(Value):
    """It holds no link."""

    number: int
    name: str
    #: Empty while the table has no game that can be shown.
    kind: str = ""
    finished: bool = False
    seats: tuple[Seat, ...] = ()


class Overview(Value, eq=False):
    tables: tuple[tuple[TableRow, Glance], ...]
    night: Night | None


class Room:
    def __init__(self, tables: Tables) -> None:
        self._tables, self._looking = tables, Semaphore()
        self._glances: dict[tuple[TableRow, int], Glance] = {}
        self._latest, self._at = Overview((), None), -float("inf")

    def overview(self, fresh: bool = False) -> Overview:
        with self._looking:
            if fresh or time.monotonic() - self._at > FRESH_SECONDS:
                self._latest, self._at = self._look(), time.monotonic()
        return self._latest

    def _look(self) -> Overview:
        db, now = self._tables.db, datetime.now(UTC)
        versions = reads.versions(db, active_since=now - _EVENING)
        self._glances = {
            key: self._glances.get(key) or _glance(self._tables.peek(key[0]))
            for key in paced(versions, _STRETCH_SECONDS)
        }
        games = list(paced(results.finished_since(db, now - _EVENING), _STRETCH_SECONDS))
        tables = tuple((row, each) for (row, _), each in self._glances.items())
        return Overview(tables, tonight(_by_name(games), now))


def _glance(table: AnyTable) -> Glance:
    glance = Glance(table.row.id, table.row.name)
    if not isinstance(table, Table):
        return glance
    outcome = table.position.outcome
    seats = tuple(Seat(each.name, each.total, each.winner) for each in outcome.players)
    return replace(glance, kind=table.game.kind, finished=outcome.finished, seats=seats)


def _by_name(games: Sequence[GameResult]) -> list[GameResult]:
    """Each table has people of its own, so across tables a name is all there is to go by."""
    numbers: dict[str, int] = {}

    def renumbered(game: GameResult) -> GameResult:
        players = (
            replace(each, person=numbers.setdefault(person_key(each.name), len(numbers)))
            for each in game.players
        )
        return replace(game, players=tuple(players))

    return list(map(renumbered, paced(games, _STRETCH_SECONDS)))
