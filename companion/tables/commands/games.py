"""Changes to which game is on a table."""

from collections.abc import Sequence

from companion.engine.names import name_key
from companion.engine.position import Position
from companion.storage import reads, writes
from companion.storage.rows import to_json
from companion.tables.commands.command import Write, command
from companion.tables.entries import add_game, clockwise_order, entry
from companion.tables.log import NOTE, RESUME, START
from companion.tables.notes import GameDeleted
from companion.tables.refusals import NoSuchGame, NotOverYet
from companion.tables.store import Tables
from companion.tables.table import Table
from companion.tables.taps import TapStamp


@command
def start(
    tables: Tables, table: Table, tap: TapStamp, position: Position, clockwise: Sequence[str]
) -> Table:
    return _commit_and_reload(tables, table, _write_game(table, tap, position, clockwise))


@command
def import_game(tables: Tables, table: Table, tap: TapStamp, position: Position) -> Table:
    """The table keeps its seating, and the faces that it has chosen."""
    seated = reads.seating(tables.db, table.row.id)
    known = set(map(name_key, seated))
    newcomers = [name for name in clockwise_order(position) if name_key(name) not in known]
    if faces := reads.faces(tables.db, table.row.id, position.game.id):
        position.setup.faces = faces
    write = _write_game(table, tap, position, [*seated, *newcomers])
    return _commit_and_reload(tables, table, write)


@command
def rematch(tables: Tables, table: Table, tap: TapStamp) -> Table:
    tap.check(table)
    if not table.position.outcome.finished:
        raise NotOverYet()
    write = _write_game(table, tap, table.position.rematch(), (), table.game.id)
    return _commit_and_reload(tables, table, write)


@command
def resume(tables: Tables, table: Table, tap: TapStamp, game_id: int) -> Table:
    tap.check(table)
    if game_id == table.game.id:
        return table
    Table.load(tables.db, table.row, game_id).check_readable()
    return _commit_and_reload(tables, table, _write_entry(table, tap, RESUME, game_id=game_id))


@command
def delete_game(tables: Tables, table: Table, tap: TapStamp, game_id: int) -> Table:
    """A table always has a game: if this one is on it, the latest other or a new one follows."""
    if game_id != table.game.id:
        if not reads.has_game(tables.db, table.row.id, game_id):
            raise NoSuchGame()
        first = _write_entry(table, tap, NOTE, to_json(GameDeleted()))
    elif other := reads.latest_game_id(tables.db, table.row.id, but=game_id):
        first = _write_entry(table, tap, RESUME, game_id=other)
    else:
        seating = clockwise_order(table.position) if table.unreadable else ()
        first = _write_game(table, tap, table.position.rematch().at(0), seating)
    return _commit_and_reload(tables, table, first, lambda tx: writes.delete_game(tx, game_id))


def _write_game(
    table: Table,
    tap: TapStamp,
    position: Position,
    clockwise: Sequence[str],
    rematch_of: int | None = None,
) -> Write:
    first = entry(table.version + 1, START, tap=tap.id)
    return lambda tx: add_game(tx, table.row.id, position, clockwise, first, rematch_of)


def _write_entry(table: Table, tap: TapStamp, kind: str, text: str = "", game_id: int = 0) -> Write:
    new = entry(table.version + 1, kind, text, tap.id)
    return lambda tx: writes.append(tx, table.row.id, game_id or table.game.id, [new])


def _commit_and_reload(tables: Tables, table: Table, *steps: Write) -> Table:
    tables.commit(lambda tx: [step(tx) for step in steps])
    return Table.load(tables.db, table.row)
