"""A past game, open for correction while the table plays on."""

from collections.abc import Iterator

from companion.storage.database import Database
from companion.tables.live import Live
from companion.tables.table import Table


class PastGame(Live):
    """The table as it would be with that game on it. It shares the real one's lock and link."""

    def __init__(self, db: Database, live: Live, game_id: int) -> None:
        self._db, self._live, self._game_id = db, live, game_id
        self.writing = live.writing
        self._loaded: tuple[Table, Table] | None = None

    @property
    def ended(self) -> bool:
        return self._live.ended

    @property
    def shared(self) -> bool:
        return self._live.shared

    @property
    def table(self) -> Table:
        present = self._live.table
        if present.game.id == self._game_id:
            return present
        if not self._loaded or self._loaded[0] is not present:
            self._loaded = present, Table.load(self._db, present.row, self._game_id)
        return self._loaded[1]

    def publish(self, table: Table) -> None:
        self._live.publish(Table.load(self._db, table.row) if table.present else table)

    def watch(self, heartbeat: float, lifetime: float) -> Iterator[Table | None]:
        sent = None
        for change in self._live.watch(heartbeat, lifetime):
            is_news = change and self.table.version != sent
            sent = self.table.version if is_news else sent
            yield self.table if is_news else None
