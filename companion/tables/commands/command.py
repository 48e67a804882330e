"""What every change to a table goes through."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import wraps
from typing import Concatenate, ParamSpec

from companion.platform.runtime import runtime
from companion.storage import reads, writes
from companion.storage.database import StorageError, Transaction
from companion.tables.live import Live
from companion.tables.loading import refreshed
from companion.tables.store import Tables
from companion.tables.table import AnyTable, Table
from companion.tables.taps import TapStamp

P = ParamSpec("P")
Write = Callable[[Transaction], None]


def command(
    make: Callable[Concatenate[Tables, AnyTable, TapStamp, P], AnyTable],
) -> Callable[Concatenate[Tables, Live, TapStamp, P], None]:
    """Makes a change to a table one at a time, and once for its tap, and then publishes it."""

    @wraps(make)
    def run(tables: Tables, live: Live, tap: TapStamp, /, *args: P.args, **more: P.kwargs) -> None:
        with live.changing():
            if tap.id and reads.has_tap(tables.db, live.table.row.id, tap.id):
                return
            try:
                live.publish(make(tables, live.table, tap, *args, **more))
            except StorageError:
                # The failure may have come after the commit. The store knows.
                with suppress(StorageError):
                    if reads.present(tables.db, live.table.row.id)[1] > live.table.version:
                        live.publish(tables.load(live.table.row))
                raise
        # The whole table is waiting for the board, so the streams go before this one reply.
        runtime.pause(0)

    return run


def game_command(
    make: Callable[Concatenate[Tables, Table, TapStamp, P], Table],
) -> Callable[Concatenate[Tables, Live, TapStamp, P], None]:
    """A command that adds to the log of one game: the one that its tap was made on."""

    @wraps(make)
    def run(
        tables: Tables, table: AnyTable, tap: TapStamp, /, *args: P.args, **more: P.kwargs
    ) -> AnyTable:
        changed = make(tables, tapped_game(tables, table, tap), tap, *args, **more)
        if changed.in_play:
            return changed
        tables.recent_logs.keep(changed.game, changed.people, changed.log)
        return caught_up(tables, table)

    return command(run)


def tapped_game(tables: Tables, table: AnyTable, tap: TapStamp) -> Table:
    return (tables.game(table, tap.game) if tap.game else table).readable()


def commit_beside(tables: Tables, table: AnyTable, change: Write) -> AnyTable:
    """For a change that adds nothing to a log. Open pages hear of it by the version."""

    def write(tx: Transaction) -> None:
        change(tx)
        writes.raise_version(tx, table.row.id, table.next_version)

    tables.commit(write)
    return caught_up(tables, table)


def caught_up(tables: Tables, table: AnyTable) -> AnyTable:
    """After a change that left the log of the game in play as it was. Its tally may differ."""
    table = replace(table, version=reads.present(tables.db, table.row.id)[1])
    return refreshed(tables.db, table) if isinstance(table, Table) else table
