"""The one write path: check, commit, and only then answer and broadcast."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

import gevent
from gevent.threadpool import ThreadPool

from companion.engine.errors import Refusal
from companion.engine.play import Play
from companion.storage import reads, writes
from companion.storage.database import Database, StorageError
from companion.storage.rows import TableRow
from companion.storage.writes import Transaction
from companion.tables.entries import add_game, clockwise_order, entry
from companion.tables.live import Live, LiveTables
from companion.tables.log import START, Step
from companion.tables.table import Table

T = TypeVar("T")
P = ParamSpec("P")

SAMPLES_KEPT = 20


class Stale(Refusal):
    """The table moved on before the tap arrived."""

    def __init__(self, missed: Sequence[Step]) -> None:
        news = " ".join(["…"] * (len(missed) > 3) + [step.sentence for step in missed[-3:]])
        super().__init__(
            f"Someone was quicker, so your tap was not counted. {news}"
            if missed
            else "Your board was out of date, so your tap was not counted."
        )


@dataclass(frozen=True)
class Sent:
    """What comes with a tap: the id that its phone made, and the version that it saw."""

    id: str | None = None
    seen: int | None = None

    def check_current(self, table: Table) -> None:
        if self.seen is not None and self.seen != table.version:
            raise Stale(table.since(self.seen))


class Tables:
    """For the greenlets of one thread."""

    def __init__(self, db: Database) -> None:
        self.db = db
        self.live = LiveTables()
        # Commits wait for the disk on a thread of their own, so streams and pages carry on.
        self._disk = ThreadPool(1)

    def close(self) -> None:
        self._disk.join()
        self._disk.kill()
        self.db.close()

    def open(self, token: str) -> Live | None:
        return self.live.get(token, self._load)

    def create(self, play: Play, clockwise: Sequence[str] = (), sample: bool = False) -> TableRow:
        """A new table with this game on it, moves and all."""

        def write(tx: Transaction) -> TableRow:
            row = writes.add_table(tx, sample)
            add_game(tx, row.id, play, clockwise or clockwise_order(play), entry(1, START))
            return row

        if sample:
            for old in reads.samples(self.db)[SAMPLES_KEPT - 1 :]:
                self.delete(old)
        return self.commit(write)

    def delete(self, row: TableRow) -> None:
        with self.live.ending(row.token):
            self.commit(lambda tx: writes.delete_table(tx, row.id))

    def replace_link(self, row: TableRow) -> TableRow:
        """The old link, watch link and short code stop working, on open phones too."""
        with self.live.ending(row.token):
            self.commit(lambda tx: writes.replace_links(tx, row.id))
        return reads.table_by_id(self.db, row.id)

    def commit(self, write: Callable[[Transaction], T]) -> T:
        def run() -> T | StorageError:
            try:
                with self.db.transaction() as tx:
                    return write(tx)
            except StorageError as error:
                # Raised on the pool's thread, gevent would print it as a crash.
                return error

        result = self._disk.apply(run)
        if isinstance(result, StorageError):
            raise result
        return result

    def _load(self, token: str) -> Table | None:
        row = reads.table_by_token(self.db, token)
        return Table.load(self.db, row) if row else None


def change(
    make: Callable[Concatenate[Tables, Table, Sent, P], Table],
) -> Callable[Concatenate[Tables, Live, Sent, P], None]:
    """Makes a change to a table one at a time, and once for its tap, and then publishes it."""

    @wraps(make)
    def write(tables: Tables, live: Live, sent: Sent, /, *args: P.args, **kwargs: P.kwargs) -> None:
        with live.writing:
            if live.ended:
                raise Refusal("This link no longer leads to a table.")
            if sent.id and reads.has_tap(tables.db, live.table.row.id, sent.id):
                return
            try:
                live.publish(make(tables, live.table, sent, *args, **kwargs))
            except StorageError:
                # The failure may have come after the commit. The store knows.
                with suppress(StorageError):
                    if reads.present(tables.db, live.table.row.id)[1] != live.table.version:
                        live.publish(Table.load(tables.db, live.table.row))
                raise
        # The whole table is waiting for the board, so the streams go before this one reply.
        gevent.sleep(0)

    return write
