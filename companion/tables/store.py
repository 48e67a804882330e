"""All tables: opening, making and deleting them, and committing what a command writes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary
from zoneinfo import ZoneInfo

from companion.engine.names import NameTaken, name_key
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.values import replace
from companion.platform.runtime import Lock, runtime
from companion.storage import evenings, hosting, reads, results, writes
from companion.storage.database import Database, StorageError, Transaction
from companion.storage.rows import TableRow
from companion.tables.entries import NewGame, clockwise_order, entry, start_game
from companion.tables.live import Live, LiveTables
from companion.tables.loading import RecentLogs, load_game, load_table
from companion.tables.log import START
from companion.tables.refusals import PlayedElsewhere
from companion.tables.table import AnyTable, Table, UnreadableTable

T = TypeVar("T")

SAMPLES_KEPT = 20


class Tables:
    """For the requests of one thread."""

    def __init__(self, db: Database) -> None:
        self.db = db
        self.live = LiveTables()
        self.recent_logs = RecentLogs()
        self._group_locks: WeakValueDictionary[str, Lock] = WeakValueDictionary()
        # Commits wait for the disk on a thread of their own, so streams and pages carry on.
        self._disk = runtime.worker()
        for table_id, game_id in results.outdated(db):
            self._update_result(load_game(db, reads.table_by_id(db, table_id), game_id))

    def close(self) -> None:
        self._disk.close()
        self.db.close()

    def open(self, token: str) -> Live | None:
        return self.live.get(token, self._load)

    @contextmanager
    def group_lock(self, live: Live) -> Iterator[None]:
        """Held to import into a group or to change its people, before any table's own lock."""
        while True:
            group = live.table.row.group
            with self._group_locks.setdefault(group, runtime.lock()):
                # The table may have joined the club during the wait.
                if live.table.row.group == group:
                    yield
                    return

    def load(self, row: TableRow) -> AnyTable:
        return load_table(self.db, row)

    def game(self, table: AnyTable, game_id: int) -> Table | UnreadableTable:
        """Any game that was played at this table, and so can be changed from it."""
        if not (found := self.look_at(table, game_id)).played_here:
            raise PlayedElsewhere()
        return found

    def look_at(self, table: AnyTable, game_id: int) -> Table | UnreadableTable:
        """Any game of the table's group. Opening one changes nothing."""
        if isinstance(table, Table) and table.game_id == game_id:
            return table
        return load_game(self.db, table.row, game_id, self.recent_logs)

    def create(
        self,
        game: Position | NewGame,
        sample: bool = False,
        form: str | None = None,
        zone: ZoneInfo | None = None,
        club: bool = False,
    ) -> TableRow:
        """A new table with this game on it, moves and all. One form makes one table."""
        new = NewGame(game) if isinstance(game, Position) else game
        seated = replace(new, clockwise=new.clockwise or clockwise_order(new.position))

        def write(tx: Transaction) -> int:
            table_id = writes.add_table(tx, sample, club=club)
            if zone:
                evenings.set_zone(tx, table_id, zone)
            start_game(tx, table_id, seated, entry(1, START))
            return table_id

        if sample:
            for old in reads.samples(self.db)[SAMPLES_KEPT - 1 :]:
                self.delete(old.token)
        row = self.commit_once(form, write)
        assert row
        return row

    def create_for_club(self, names: Sequence[str], form: str | None = None) -> list[int]:
        """Empty tables, all or none. No two of the club's get one name."""

        def write(tx: Transaction) -> list[int] | Refusal:
            forms = {name: form and f"{form} {name}" for name in names}
            taken = writes.club_table_names(tx, but_made_by=[*filter(None, forms.values())])
            for name in names:
                if name_key(name) in map(name_key, taken):
                    return NameTaken(name)
            add = partial(writes.add_table, tx, club=True)
            made = (writes.once(tx, forms[name], partial(add, name=name)) for name in names)
            return [table_id for table_id in made if table_id]

        made = self.commit(write)
        if isinstance(made, Refusal):
            raise made
        return made

    def keys(self, renew: bool = False) -> hosting.Keys:
        """Read afresh each time, as `companion host` can replace them from another process."""
        found = hosting.keys(self.db)
        if found and not renew:
            return found
        self.commit(lambda tx: hosting.make_keys(tx, renew))
        return self.keys()

    def delete(self, token: str) -> None:
        with self.live.ending(token):
            self.commit(lambda tx: writes.delete_table(tx, token))

    def replace_link(self, token: str, form: str | None = None) -> TableRow | None:
        """The old link, watch link and short code stop working, on open phones too.

        None if the link is dead already, unless it was this form that replaced it.
        """
        with self.live.ending(token):
            return self.commit_once(form, lambda tx: writes.replace_links(tx, token))

    def commit_once(
        self, form: str | None, write: Callable[[Transaction], int | None]
    ) -> TableRow | None:
        """The table whose id `write` gives; or, for a form sent again, the one it gave then."""
        table_id = self.commit(lambda tx: writes.once(tx, form, lambda: write(tx)))
        return reads.table_by_id(self.db, table_id) if table_id else None

    def commit(self, write: Callable[[Transaction], T]) -> T:
        def run() -> T | StorageError:
            try:
                with self.db.transaction() as tx:
                    return write(tx)
            except StorageError as error:
                # Raised on the worker's thread, it would be printed as a crash.
                return error

        result = self._disk.run(run)
        if isinstance(result, StorageError):
            raise result
        return result

    def _update_result(self, table: Table | UnreadableTable) -> None:
        def write(tx: Transaction) -> None:
            if isinstance(table, Table):
                results.save(tx, table.game.id, table.position, table.log.entry.at)
            results.mark_current(tx, table.game_id)

        self.commit(write)

    def _load(self, token: str) -> AnyTable | None:
        row = reads.table_by_token(self.db, token)
        return self.load(row) if row else None
