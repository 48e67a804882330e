"""What every change to a table goes through."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Concatenate, ParamSpec

import gevent

from companion.storage import reads
from companion.storage.database import StorageError
from companion.storage.writes import Transaction
from companion.tables.live import Live
from companion.tables.refusals import LinkEnded
from companion.tables.store import Tables
from companion.tables.table import Table
from companion.tables.taps import TapStamp

P = ParamSpec("P")
Write = Callable[[Transaction], None]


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
                    if reads.present(tables.db, live.table.row.id)[1] >= live.table.next_version:
                        live.publish(Table.load(tables.db, live.table.row))
                raise
        # The whole table is waiting for the board, so the streams go before this one reply.
        gevent.sleep(0)

    return run
