"""What every change to a table goes through."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import wraps
from typing import Concatenate, ParamSpec

import gevent

from companion.engine.refusals import Refusal
from companion.engine.values import Value
from companion.storage import reads
from companion.storage.database import StorageError
from companion.storage.writes import Transaction
from companion.tables.live import Live
from companion.tables.log import Log
from companion.tables.refusals import LinkEnded
from companion.tables.store import Tables
from companion.tables.table import Table

P = ParamSpec("P")
Write = Callable[[Transaction], None]


class Stale(Refusal):
    """The table moved on before the tap arrived."""

    missed: Sequence[Log]


class TapStamp(Value):
    """What comes with a tap: the id that its phone made, and the version that it saw."""

    id: str | None = None
    seen: int | None = None

    def check_current(self, table: Table) -> None:
        if self.seen is not None and self.seen != table.version:
            raise Stale(table.since(self.seen))


def command(
    make: Callable[Concatenate[Tables, Table, TapStamp, P], Table],
) -> Callable[Concatenate[Tables, Live, TapStamp, P], None]:
    """Makes a change to a table one at a time, and once for its tap, and then publishes it."""

    @wraps(make)
    def run(tables: Tables, live: Live, tap: TapStamp, /, *args: P.args, **more: P.kwargs) -> None:
        with live.writing:
            if live.ended:
                raise LinkEnded()
            if tap.id and reads.has_tap(tables.db, live.table.row.id, tap.id):
                return
            try:
                live.publish(make(tables, live.table, tap, *args, **more))
            except StorageError:
                # The failure may have come after the commit. The store knows.
                with suppress(StorageError):
                    if reads.present(tables.db, live.table.row.id)[1] != live.table.version:
                        live.publish(Table.load(tables.db, live.table.row))
                raise
        # The whole table is waiting for the board, so the streams go before this one reply.
        gevent.sleep(0)

    return run
