"""Storing a history's games: all of them or none, while every table plays on.

They gather at a *stage*, a hidden table, in commits so short that no other table waits. One more
commit shows them all, and its size does not depend on their number: the stage becomes a table, or
joins a table's group. In the second case its games are then moved to that table, a few at a time.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from zoneinfo import ZoneInfo

from companion.engine.evenings import evening_of
from companion.engine.setup import Face
from companion.formats.origin import Dated
from companion.history.transfer.reading import Progress, missing, names_in
from companion.platform.runtime import runtime
from companion.storage import evenings, imports, reads, writes
from companion.storage.database import StorageError, Transaction
from companion.storage.imports import Incoming
from companion.storage.rows import TableRow
from companion.tables.commands.command import Write, command, commit_beside
from companion.tables.commands.games import commit_and_reload
from companion.tables.entries import entry
from companion.tables.live import Live
from companion.tables.log import START
from companion.tables.refusals import LinkEnded
from companion.tables.store import Tables
from companion.tables.table import AnyTable, Table
from companion.tables.taps import TapStamp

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
    """The last game is the one on it. One form makes one table. No two games may have one id."""
    with _stage(tables, games, zone, progress) as stage:
        last = stage.fill(tables.commit, stage.id, version=1)

        def show(tx: Transaction) -> int:
            if zone:
                evenings.set_zone(tx, stage.id, zone)
            for kind, faces in _faces(games).items():
                writes.set_faces(tx, stage.id, kind, faces)
            writes.seat_people(tx, stage.id, games[-1].clockwise)
            writes.put_in_play(tx, stage.id, last)
            imports.show(tx, stage.id)
            return stage.id

        row = tables.commit_once(form, show)
    assert row
    return row


def into_table(
    tables: Tables, live: Live, games: Sequence[Incoming], progress: Progress, form: str | None
) -> int:
    """Adds those that its group lacks, and says how many. The game in play stays as it is."""

    def commit(write: Write) -> None:
        with live.changing():
            tables.commit(write)

    with tables.group_lock(live):
        row, db = live.table.row, tables.db
        games = [] if form and reads.has_tap(db, row.id, form) else missing(db, row, games)
        if not games:
            return 0
        progress.saved = progress.total - len(games)
        with _stage(tables, games, evenings.zone(db, row.id), progress, row.id) as stage:
            first = _skip_versions(tables, live, sum(game.length + 1 for game in games))
            stage.fill(commit, row.id, first)
            _take_over(tables, live, TapStamp(form), stage, first)
        # Open pages should hear that the games have moved. The import has succeeded either way.
        with suppress(StorageError, LinkEnded):
            _skip_versions(tables, live, 0)
    return len(games)


def clear_stages(tables: Tables) -> None:
    """At the start: finishes or deletes what an import left when it was killed."""
    for stage in imports.stages(tables.db):
        _clear(tables, stage)


@dataclass(frozen=True)
class _Stage:
    id: int
    games: Sequence[Incoming]
    people: Mapping[str, int]
    zone: ZoneInfo | None
    progress: Progress

    def fill(self, commit: Callable[[Write], None], table_id: int, version: int) -> int:
        """Gives the last game's id. Entries are too many to move, so they go to their table now."""
        game_id, now = 0, Dated(datetime.now(UTC))

        def write(batch: Sequence[Incoming], tx: Transaction) -> None:
            nonlocal game_id, version
            for game in batch:
                dated = game.origin.date or now
                evening = dated.evening or evening_of(dated.at, self.zone)
                game_id = imports.add_game(tx, self.id, game, self.people, dated, evening)
                writes.append(tx, table_id, game_id, [entry(version, START)])
                imports.add_moves(tx, table_id, game_id, version + 1, game.moves, now.at)
                version += game.length + 1

        for batch in _batches(self.games):
            commit(partial(write, batch))
            self.progress.saved += len(batch)
            runtime.pause(_REST_SECONDS)
        return game_id


@contextmanager
def _stage(
    tables: Tables,
    games: Sequence[Incoming],
    zone: ZoneInfo | None,
    progress: Progress,
    table_id: int | None = None,
) -> Iterator[_Stage]:
    names = names_in(games)
    stage, people = tables.commit(lambda tx: imports.add_stage(tx, names, table_id))
    try:
        yield _Stage(stage, games, people, zone, progress)
    finally:
        _clear(tables, stage)


def _clear(tables: Tables, stage: int) -> None:
    # If the disk fails now, the next start does the rest.
    with suppress(StorageError):
        while tables.commit(lambda tx: imports.clear_some(tx, stage)):
            runtime.pause(_REST_SECONDS)


def _skip_versions(tables: Tables, live: Live, count: int) -> int:
    """Gives the first of those that are left free for entries. Play goes on above the last."""
    with live.changing():
        table, first = live.table, live.table.next_version
        skip = partial(writes.raise_version, table_id=table.row.id, least=first + count)
        live.publish(commit_beside(tables, table, skip))
    return first


@command
def _take_over(
    tables: Tables, table: AnyTable, tap: TapStamp, stage: _Stage, first: int
) -> AnyTable:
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
        # Only now, or what a failed import left would pass for this form's success.
        imports.set_tap(tx, table_id, first, tap.id)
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
