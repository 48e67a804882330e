"""The one write path: lock, decide, commit, and only then tell the open tables."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar, cast

from companion.platform.runtime import runtime
from companion.storage import reads, requests, writes
from companion.storage.database import StorageError, Transaction
from companion.storage.requests import Request
from companion.storage.rows import TableRow
from companion.tables.log import Log
from companion.tables.store import Tables
from companion.tables.table import Table

T = TypeVar("T")


@dataclass(frozen=True)
class Writes(Generic[T]):
    """What a command has decided."""

    #: Runs in one transaction. What it returns is the command's answer, and has to fit in JSON.
    write: Callable[[Transaction], T]
    #: The new log of the game in play, if nothing else changes. It spares a load.
    only_log: Log | None = None


#: For a command that finds nothing to do. The table keeps its version.
NOTHING: Writes[Any] = Writes(lambda tx: None)


def run(
    tables: Tables,
    request: Request,
    decide: Callable[[], Writes[T]],
    also_changes: Callable[[], Collection[int]] = tuple,
) -> T:
    """Carries out a request once, however often it is sent.

    It changes the request's own table, and those whose ids `also_changes` finds.
    """
    with tables.live.locked(lambda: {request.table_id, *also_changes()}) as table_ids:
        if request.id and (before := requests.find(tables.db, request)):
            return cast(T, before.answer)
        if (decided := decide()) is NOTHING:
            return cast(T, None)
        try:
            answer = tables.commit(lambda tx: _write(tx, request, decided, table_ids))
        except StorageError:
            # The failure may have come after the commit. The database knows.
            with suppress(StorageError):
                _publish(tables, table_ids)
            raise
        _publish(tables, table_ids, decided.only_log)
    # The whole table is waiting for the board, so the streams go before this one reply.
    runtime.pause(0)
    return answer


def _write(tx: Transaction, request: Request, decided: Writes[T], table_ids: Sequence[int]) -> T:
    writes.raise_versions(tx, table_ids)
    answer = decided.write(tx)
    requests.add(tx, request, answer)
    return answer


def _publish(tables: Tables, table_ids: Sequence[int], only_log: Log | None = None) -> None:
    for live in filter(None, map(tables.live.held, table_ids)):
        was = live.table
        if only_log and isinstance(was, Table):
            live.publish(replace(was, version=only_log.entry.version, log=only_log))
        elif not (row := reads.table_by_token(tables.db, was.token)) or _just_deleted(was.row, row):
            tables.live.end(live)
        elif (now := tables.load(row, was)).version != was.version:
            live.publish(now)


def _just_deleted(was: TableRow, now: TableRow) -> bool:
    return now.deleted and not was.deleted
