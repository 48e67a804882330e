"""What every change to a table goes through."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import wraps
from typing import Concatenate, ParamSpec

import gevent

from companion.engine.refusals import Refusal
from companion.engine.values import Value
from companion.storage import reads, writes
from companion.storage.database import StorageError
from companion.storage.rows import to_json
from companion.storage.writes import Transaction
from companion.tables.entries import entry
from companion.tables.live import Live
from companion.tables.log import NOTE, Log
from companion.tables.notes import Note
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


def write_entry(table: Table, tap: TapStamp, kind: str, text: str = "", game_id: int = 0) -> Write:
    new = entry(table.version + 1, kind, text, tap.id)
    return lambda tx: writes.append(tx, table.row.id, game_id or table.game.id, [new])


def write_note(table: Table, tap: TapStamp, note: Note) -> Write:
    return write_entry(table, tap, NOTE, to_json(note))


def commit_and_reload(tables: Tables, table: Table, *steps: Write) -> Table:
    tables.commit(lambda tx: [step(tx) for step in steps])
    return Table.load(tables.db, table.row)
