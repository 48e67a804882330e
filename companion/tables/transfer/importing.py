"""Storing a history's games: all of them or none, while every table plays on."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from companion.engine.evenings import evening_of
from companion.engine.setup import Face
from companion.formats.origin import Dated
from companion.host.runtime import runtime
from companion.storage import evenings, imports, reads, writes
from companion.storage.database import StorageError
from companion.storage.imports import Incoming
from companion.storage.rows import TableRow
from companion.storage.writes import Transaction
from companion.tables.commands.command import Write, command, commit_beside
from companion.tables.commands.games import commit_and_reload
from companion.tables.entries import entry
from companion.tables.live import Live
from companion.tables.log import START
from companion.tables.store import Tables
from companion.tables.table import AnyTable, Table
from companion.tables.taps import TapStamp
from companion.tables.transfer.reading import Progress, each_once, missing, names_in

# A commit of this many rows takes about 5 ms. The game itself counts for some, beside its moves.
_ROWS_A_COMMIT, _ROWS_A_GAME = 1_000, 50
# Between commits, so that a server can write while `companion import` does.
_REST_SECONDS = 0.005


def as_new_table(
    tables: Tables,
    games: Sequence[Incoming],
    progress: Progress,
    form: str | None = None,
    zone: ZoneInfo | None = None,
) -> TableRow:
    """The last game is the one on it. One form makes one table."""
    games = each_once(games)
    with _stage(tables, games, zone) as stage:
        last = stage.fill(stage.id, 1, progress)

        def show(tx: Transaction) -> int:
            if zone:
                evenings.set_zone(tx, stage.id, zone)
            for kind, faces in _faces(games).items():
                writes.set_faces(tx, stage.id, kind, faces)
            writes.seat_people(tx, stage.id, games[-1].clockwise)
            writes.put_in_play(tx, stage.id, last)
            imports.show(tx, stage.id)
            return stage.id

        table_id = tables.commit(lambda tx: writes.once(tx, form, lambda: show(tx)))
    assert table_id
    return reads.table_by_id(tables.db, table_id)


def into_table(
    tables: Tables, live: Live, games: Sequence[Incoming], progress: Progress, form: str | None
) -> int:
    """Adds those that its group lacks, and says how many. The game in play stays as it is."""
    row, db = live.table.row, tables.db
    with tables.group_lock(row):
        games = [] if form and reads.has_tap(db, row.id, form) else missing(db, row, games)
        if not games:
            return 0
        progress.saved = progress.total - len(games)
        count, reserved = sum(game.length + 1 for game in games), list[int]()

        def reserve(tx: Transaction) -> None:
            reserved.append(imports.reserve_versions(tx, row.id, count))

        with _stage(tables, games, evenings.zone(db, row.id), row.id) as stage:
            _commit(tables, live, TapStamp(), reserve)
            stage.fill(row.id, reserved[0], progress, form)
            _take_over(tables, live, TapStamp(), stage)
        # Its games are at this table now, and open pages should hear of that. It has succeeded.
        with suppress(StorageError):
            _commit(tables, live, TapStamp(), lambda tx: None)
    return len(games)


def clear_stages(tables: Tables) -> None:
    """At the server's start: what an import left behind when it was killed."""
    for stage in imports.stages(tables.db):
        _clear(tables, stage)


@dataclass(frozen=True)
class _Stage:
    tables: Tables
    id: int
    games: Sequence[Incoming]
    people: Mapping[str, int]
    zone: ZoneInfo | None

    def fill(self, table_id: int, version: int, progress: Progress, tap: str | None = None) -> int:
        """Gives the last game's id. Entries are too many to move, so they go to their table now."""
        game_id, now = 0, Dated(datetime.now(UTC))

        def write(tx: Transaction) -> None:
            nonlocal game_id, version, tap
            for game in batch:
                dated = game.origin.date or now
                evening = dated.evening or evening_of(dated.at, self.zone)
                game_id = imports.add_game(tx, self.id, game, self.people, dated, evening)
                writes.append(tx, table_id, game_id, [entry(version, START, tap=tap)])
                imports.add_moves(tx, table_id, game_id, version + 1, game.moves, now.at)
                version, tap = version + game.length + 1, None

        for batch in _batches(self.games):
            self.tables.commit(write)
            progress.saved += len(batch)
            runtime.pause(_REST_SECONDS)
        return game_id


@contextmanager
def _stage(
    tables: Tables, games: Sequence[Incoming], zone: ZoneInfo | None, table_id: int | None = None
) -> Iterator[_Stage]:
    names = names_in(games)
    stage, people = tables.commit(lambda tx: imports.add_stage(tx, names, table_id))
    try:
        yield _Stage(tables, stage, games, people, zone)
    finally:
        _clear(tables, stage)


def _clear(tables: Tables, stage: int) -> None:
    # If the disk fails now, the next start does the rest.
    with suppress(StorageError):
        while tables.commit(lambda tx: imports.clear_some(tx, stage)):
            runtime.pause(_REST_SECONDS)


@command
def _commit(tables: Tables, table: AnyTable, tap: TapStamp, write: Write) -> AnyTable:
    return commit_beside(tables, table, write)


@command
def _take_over(tables: Tables, table: AnyTable, tap: TapStamp, stage: _Stage) -> AnyTable:
    """The table keeps the faces that it has chosen, and those of the game in play."""
    table_id = table.row.id
    playing = table.game.kind if isinstance(table, Table) and not table.game.finished else None
    new_faces = {
        kind: faces
        for kind, faces in _faces(stage.games).items()
        if kind != playing and not reads.faces(tables.db, table_id, kind)
    }

    def write(tx: Transaction) -> None:
        imports.hand_over(tx, stage.id, table_id)
        for kind, faces in new_faces.items():
            writes.set_faces(tx, table_id, kind, faces)

    return commit_and_reload(tables, table, write)


def _faces(games: Sequence[Incoming]) -> dict[str, Mapping[str, Face]]:
    """Of each kind of game, the last that were given."""
    return {game.kind: game.setup.faces for game in games if game.setup.faces}


def _batches(games: Sequence[Incoming]) -> Iterator[Sequence[Incoming]]:
    start = rows = 0
    for end, game in enumerate(games, 1):
        rows += game.length + _ROWS_A_GAME
        if rows >= _ROWS_A_COMMIT or end == len(games):
            yield games[start:end]
            start, rows = end, 0
