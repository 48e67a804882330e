"""All tables: opening them and their games, and the one thread that commits."""

from collections import OrderedDict
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from companion.engine.refusals import Refusal
from companion.platform.runtime import runtime
from companion.storage import hosting, reads
from companion.storage.database import Database, StorageError, Transaction
from companion.storage.rows import TableRow
from companion.tables.live import Live, LiveTables
from companion.tables.loading import load_game, load_table
from companion.tables.refusals import PlayedElsewhere
from companion.tables.table import AnyTable, Table, UnreadableTable
from companion.tables.upgrading import finish_upgrade

T = TypeVar("T")

PAST_GAMES_KEPT = 8


class Tables:
    """For the requests of one thread."""

    def __init__(self, db: Database) -> None:
        finish_upgrade(db)
        self.db = db
        self.live = LiveTables()
        self._past_games: OrderedDict[int, Table | UnreadableTable] = OrderedDict()
        # Commits wait for the disk on a thread of their own, so streams and pages carry on.
        self._disk = runtime.worker()

    def close(self) -> None:
        self._disk.close()
        self.db.close()

    def open(self, token: str) -> Live | None:
        return self.live.get(token, partial(reads.table_by_token, self.db, token), self.load)

    def load(self, row: TableRow, earlier: AnyTable | None = None) -> AnyTable:
        return load_table(self.db, row, earlier)

    def game(self, table: AnyTable, game_id: int) -> Table | UnreadableTable:
        """Any game that was played at this table, and so can be changed from it."""
        if not (found := self.look_at(table, game_id)).played_here:
            raise PlayedElsewhere()
        return found

    def look_at(self, table: AnyTable, game_id: int) -> Table | UnreadableTable:
        """Any game of the table's group. Opening one changes nothing."""
        if isinstance(table, Table) and table.game_id == game_id:
            return table
        found = load_game(self.db, table.row, game_id, self._past_games.pop(game_id, None))
        self._past_games[game_id] = found
        if len(self._past_games) > PAST_GAMES_KEPT:
            self._past_games.popitem(last=False)
        return found

    def keys(self) -> hosting.Keys:
        """Read afresh each time, as `companion host` can replace them from another process."""
        found = hosting.keys(self.db)
        assert found
        return found

    def commit(self, write: Callable[[Transaction], T]) -> T:
        """For `commands.runner.run`, which also tells the tables in memory."""

        def run() -> T | StorageError | Refusal:
            try:
                with self.db.transaction() as tx:
                    return write(tx)
            except (StorageError, Refusal) as error:
                # Raised on the worker's thread, it would be printed as a crash.
                return error

        result = self._disk.run(run)
        if isinstance(result, StorageError | Refusal):
            raise result
        return result
