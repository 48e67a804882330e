"""What every change to a group's people goes through. It reaches all of the group's tables."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress

from companion.engine.values import Value
from companion.storage import reads, writes
from companion.storage.database import StorageError, Transaction
from companion.storage.rows import TableRow
from companion.tables.commands.command import Write
from companion.tables.commands.games import write_note
from companion.tables.live import Live
from companion.tables.notes import Renamed
from companion.tables.refusals import LinkEnded
from companion.tables.store import Tables
from companion.tables.table import AnyTable, Table
from companion.tables.taps import TapStamp


class Change(Value):
    write: Write
    #: Each old name with its new one, for the logs.
    renamed: Mapping[str, str] = {}


def change_people(
    tables: Tables,
    asking: Live,
    tap: TapStamp,
    make: Callable[[], Change | None],
    with_club: bool = False,
) -> None:
    """No table of the group, or of the club that it joins, takes an entry meanwhile."""
    db, table_id = tables.db, asking.table.row.id

    def concerned() -> list[TableRow]:
        rows = {*reads.tables_of_group(db, table_id), *(reads.club_tables(db) if with_club else ())}
        return sorted(rows, key=lambda row: row.id)

    with tables.group_lock(asking), _locked(tables, concerned) as lives:
        if asking.ended:
            raise LinkEnded()
        if (tap.id and reads.has_tap(db, table_id, tap.id)) or not (change := make()):
            return
        own = [live for live in lives if live.table.row.group == asking.table.row.group]

        def write(tx: Transaction) -> None:
            for live in own:
                table, is_asking = live.table, live is asking
                if names := _to_tell(table, change.renamed, everything=is_asking):
                    write_note(table, tap if is_asking else TapStamp(), Renamed(names))(tx)
                writes.raise_version(tx, table.row.id, table.next_version)
            change.write(tx)

        try:
            tables.commit(write)
        finally:
            # Also after a failure, which may have come after the commit.
            for live in own:
                with suppress(StorageError):
                    live.publish(tables.load(reads.table_by_id(db, live.table.row.id)))


def _to_tell(
    table: AnyTable, renamed: Mapping[str, str], everything: bool
) -> tuple[tuple[str, str], ...]:
    """Another table's log tells only of its own players, and of those who are waiting there."""
    if not isinstance(table, Table):
        return ()
    here = table.names([*table.game.people, *(each.person for each in table.waiting)])
    return tuple(pair for pair in renamed.items() if everything or pair[0] in here)


@contextmanager
def _locked(tables: Tables, find: Callable[[], Sequence[TableRow]]) -> Iterator[list[Live]]:
    """Always in the order of their ids, so that two changes cannot wait for each other."""
    while True:
        rows = find()
        lives = [live for row in rows if (live := tables.open(row.token))]
        with ExitStack() as locks:
            for live in lives:
                locks.enter_context(live.writing)
            # A table may have come or gone, or got a new link, during the wait.
            if find() == rows:
                yield lives
                return
