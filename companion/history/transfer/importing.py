"""Storing a history's games, in one transaction: all of them or none."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from companion.engine.evenings import evening_of
from companion.engine.names import name_key
from companion.engine.setup import Face
from companion.formats.origin import Dated
from companion.history.transfer.reading import missing, names_in
from companion.storage import evenings, imports, reads, writes
from companion.storage.database import Transaction
from companion.storage.imports import Incoming
from companion.tables.commands.command import group_command, server_command
from companion.tables.commands.runner import NOTHING, Writes
from companion.tables.entries import entry
from companion.tables.log import START
from companion.tables.store import Tables
from companion.tables.table import AnyTable, Table
from companion.tables.taps import TapStamp


@server_command
def as_new_table(
    tables: Tables, games: Sequence[Incoming], zone: ZoneInfo | None = None
) -> Writes[str]:
    """The last game is the one on it. No two games may have one id. The answer is its token."""
    names = names_in(games)

    def write(tx: Transaction) -> str:
        table_id = writes.add_table(tx)
        if zone:
            evenings.set_zone(tx, table_id, zone)
        writes.put_in_play(tx, table_id, _add_games(tx, table_id, games, names, zone))
        for kind, faces in _faces(games).items():
            writes.set_faces(tx, table_id, kind, faces)
        writes.seat_people(tx, table_id, games[-1].clockwise)
        return writes.token_of(tx, table_id)

    return Writes(write)


@group_command
def into_table(
    tables: Tables, table: AnyTable, tap: TapStamp, games: Sequence[Incoming]
) -> Writes[int]:
    """Adds those that its group lacks, and says how many. The game in play stays as it is."""
    db, table_id = tables.db, table.row.id
    if not (games := missing(db, table.row, games)):
        return NOTHING
    names, zone = names_in(games), evenings.zone(db, table_id)
    # The table keeps the faces that it has chosen, and those of the game in play.
    playing = table.game.kind if isinstance(table, Table) and not table.game.finished else None
    new_faces = {
        kind: faces
        for kind, faces in _faces(games).items()
        if kind != playing and not reads.faces(db, table_id, kind)
    }

    def write(tx: Transaction) -> int:
        _add_games(tx, table_id, games, names, zone)
        for kind, faces in new_faces.items():
            writes.set_faces(tx, table_id, kind, faces)
        return len(games)

    return Writes(write)


def _add_games(
    tx: Transaction,
    table_id: int,
    games: Sequence[Incoming],
    names: Sequence[str],
    zone: ZoneInfo | None,
) -> int:
    """Gives the last one's id."""
    ids = dict(zip(map(name_key, names), writes.identify(tx, table_id, names), strict=True))
    game_id, now = 0, Dated(datetime.now(UTC))
    for game in games:
        dated = game.origin.date or now
        evening = dated.evening or evening_of(dated.at, zone)
        game_id = imports.add_game(tx, table_id, game, ids, dated, evening)
        writes.append(tx, table_id, game_id, [entry(1, START)])
        imports.add_moves(tx, game_id, 2, game.moves, now.at)
    writes.raise_version_to(tx, table_id, 1 + max(game.length for game in games))
    return game_id


def _faces(games: Sequence[Incoming]) -> dict[str, Mapping[str, Face]]:
    """Of each kind of game, the last that were given."""
    return {game.kind: game.setup.faces for game in games if game.setup.faces}
