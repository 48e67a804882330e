"""Changes to which game is on a table."""

from companion.engine.names import name_key
from companion.engine.people import as_known
from companion.formats.record import Record
from companion.storage import reads, writes
from companion.storage.rows import to_json
from companion.tables.commands.command import Write, command
from companion.tables.entries import NewGame, add_game, clockwise_order, entry, seating_with
from companion.tables.log import NOTE, RESUME, START
from companion.tables.notes import GameDeleted, Note
from companion.tables.refusals import AlreadyImported, NoSuchGame, NotOverYet, TooFewLeft
from companion.tables.store import Tables
from companion.tables.table import Table
from companion.tables.taps import DoneAlready, TapStamp


@command
def start(tables: Tables, table: Table, tap: TapStamp, new: NewGame) -> Table:
    return commit_and_reload(tables, table, _write_game(table, tap, new))


@command
def import_game(tables: Tables, table: Table, tap: TapStamp, record: Record) -> Table:
    """The table keeps its seating, its spellings, and the faces that it has chosen."""
    db, position = tables.db, record.position
    if reads.has_game_called(db, table.row.id, record.origin.id):
        raise AlreadyImported()
    setup, seated = position.setup, reads.seating(db, table.row.id)
    setup.players = as_known(setup.players, reads.people(db, table.row.id).values())
    setup.faces = reads.faces(db, table.row.id, position.game.id) or setup.faces
    known = set(map(name_key, seated))
    newcomers = [name for name in clockwise_order(position) if name_key(name) not in known]
    new = NewGame(position, [*seated, *newcomers], record.origin)
    return commit_and_reload(tables, table, _write_game(table, tap, new))


@command
def rematch(tables: Tables, table: Table, tap: TapStamp, pass_start: bool = False) -> Table:
    """After a match has found its champion, the next one begins."""
    _check_not_begun(tables, table, tap, int(pass_start))
    tap.check(table)
    if not table.position.outcome.finished:
        raise NotOverYet()
    coming, match = table.next_game, table.game.match
    if coming.too_few:
        raise TooFewLeft()
    position = table.position.rematch(int(pass_start), coming.players)
    seating = seating_with(position, coming.players, reads.seating(tables.db, table.row.id))
    run = None if table.tally.champion(match) else table.game.id
    new = NewGame(position, seating, match=match, carried=True, run=run, waiting=coming.waiting)
    return commit_and_reload(tables, table, _write_game(table, tap, new))


def _check_not_begun(tables: Tables, table: Table, tap: TapStamp, starter: int) -> None:
    """The game on the table may be the very rematch that the tap asks for."""
    if not (tap.mark and tap.seen and tap.seen < table.opened and table.game_before):
        return
    saw = Table.load(tables.db, table.row, table.game_before).log_at(tap.seen)
    start = table.log_at(table.opened)
    if saw and start and start.entry.kind == START and saw.entry.mark == tap.mark:
        players, begun = saw.comings.next_game(saw.position).players, start.position
        wanted = saw.position.game, players[starter:] + players[:starter]
        if wanted == (begun.game, begun.setup.players):
            raise DoneAlready(start.entry.tap or "")


@command
def resume(tables: Tables, table: Table, tap: TapStamp, game_id: int) -> Table:
    if game_id == table.game.id:
        return table
    tap.check(table)
    Table.load(tables.db, table.row, game_id).check_readable()
    return commit_and_reload(tables, table, _write_entry(table, tap, RESUME, game_id=game_id))


@command
def delete_game(tables: Tables, table: Table, tap: TapStamp, game_id: int) -> Table:
    """A table always has a game: if this one is on it, the latest other or a new one follows."""
    if game_id != table.game.id or table.empty:
        if not reads.has_game(tables.db, table.row.id, game_id):
            raise NoSuchGame()
        first = write_note(table, tap, GameDeleted())
    elif other := reads.latest_game_id(tables.db, table.row.id, but=game_id):
        first = _write_entry(table, tap, RESUME, game_id=other)
    else:
        position = table.position
        seating = clockwise_order(position) if table.unreadable else ()
        players = position.lineup if position.lineup[1:] else position.setup.players[:2]
        first = _write_game(table, tap, NewGame(position.rematch(0, players).at(0), seating))
    return commit_and_reload(tables, table, first, lambda tx: writes.delete_game(tx, game_id))


def _write_game(table: Table, tap: TapStamp, new: NewGame) -> Write:
    first = entry(table.version + 1, START, tap=tap.id)
    return lambda tx: add_game(tx, table.row.id, new, first)


def write_note(table: Table, tap: TapStamp, note: Note) -> Write:
    return _write_entry(table, tap, NOTE, to_json(note))


def _write_entry(table: Table, tap: TapStamp, kind: str, text: str = "", game_id: int = 0) -> Write:
    new = entry(table.version + 1, kind, text, tap.id)
    return lambda tx: writes.append(tx, table.row.id, game_id or table.game.id, [new])


def commit_and_reload(tables: Tables, table: Table, *steps: Write) -> Table:
    tables.commit(lambda tx: [step(tx) for step in steps])
    return Table.load(tables.db, table.row)
