"""Changes to which game is on a table."""

from companion.storage import reads, writes
from companion.storage.database import Transaction
from companion.storage.rows import to_json
from companion.tables.comings import ids_of
from companion.tables.commands.command import Write, command
from companion.tables.entries import NewGame, entry, seating_with, start_game
from companion.tables.log import NOTE, RESUME, START
from companion.tables.notes import Arrived, GameDeleted, Note
from companion.tables.refusals import NoSuchGame, NotOverYet, TooFewLeft
from companion.tables.store import Tables
from companion.tables.table import AnyTable, Table
from companion.tables.taps import DoneAlready, Hindsight, TapStamp


@command
def start(tables: Tables, table: AnyTable, tap: TapStamp, new: NewGame) -> AnyTable:
    new.check_people(reads.people(tables.db, table.row.id))
    return commit_and_reload(tables, table, _write_game(table, tap, new))


@command
def rematch(tables: Tables, table: AnyTable, tap: TapStamp, pass_start: bool = False) -> AnyTable:
    """After a match has found its champion, the next one begins."""
    table = table.readable()
    _check_not_begun(tables, table, tap, int(pass_start))
    Hindsight(table, tap).check_command()
    if not table.position.outcome.finished:
        raise NotOverYet()
    coming, match = table.next_game, table.game.match
    if coming.too_few:
        raise TooFewLeft()
    position = table.position.rematch(int(pass_start), table.names(coming.players))
    seating = seating_with(position, coming.players, reads.seating(tables.db, table.row.id))
    run = None if table.tally.champion(match) else table.game.id
    players = ids_of(position.setup.players, table.people)
    waiting = [Arrived(each, table.people[each]) for each in coming.waiting]
    new = NewGame(
        position, seating, match=match, carried=True, run=run, players=players, waiting=waiting
    )
    return commit_and_reload(tables, table, _write_game(table, tap, new))


def _check_not_begun(tables: Tables, table: Table, tap: TapStamp, starter: int) -> None:
    """The game on the table may be the very rematch that the tap asks for."""
    if not (tap.mark and tap.seen and tap.seen < table.opened and table.game_before):
        return
    before = tables.game(table, table.game_before)
    if not isinstance(before, Table):
        return
    saw, start = before.log_at(tap.seen), table.log_at(table.opened)
    if saw and start and start.entry.kind == START and saw.entry.mark == tap.mark:
        coming, begun = saw.comings.next_game(saw.position, before.people), start.position
        players = before.names(coming.players)
        wanted = saw.position.game, players[starter:] + players[:starter]
        if wanted == (begun.game, begun.setup.players):
            raise DoneAlready(start.entry.tap or "")


@command
def resume(tables: Tables, table: AnyTable, tap: TapStamp, game_id: int) -> AnyTable:
    if game_id == table.game_id:
        return table
    if isinstance(table, Table):
        Hindsight(table, tap).check_command()
    tables.game(table, game_id).readable()

    def write(tx: Transaction) -> None:
        writes.append(tx, table.row.id, game_id, [entry(table.next_version, RESUME, tap=tap.id)])
        writes.put_in_play(tx, table.row.id, game_id)

    return commit_and_reload(tables, table, write)


@command
def delete_game(tables: Tables, table: AnyTable, tap: TapStamp, game_id: int) -> AnyTable:
    """If it is the game in play, the table is left with none."""
    if not reads.has_game(tables.db, table.row.id, game_id):
        raise NoSuchGame()
    note = write_note(table, tap, GameDeleted())
    return commit_and_reload(tables, table, note, lambda tx: writes.delete_game(tx, game_id))


def _write_game(table: AnyTable, tap: TapStamp, new: NewGame) -> Write:
    first = entry(table.next_version, START, tap=tap.id)
    return lambda tx: start_game(tx, table.row.id, new, first)


def write_note(table: AnyTable, tap: TapStamp, note: Note) -> Write:
    """In the log of the game in play. With no such log, only the version tells of the change."""
    noted = entry(table.next_version, NOTE, to_json(note), tap.id)
    if isinstance(table, Table):
        return lambda tx: writes.append(tx, table.row.id, table.game_id, [noted])
    return lambda tx: writes.raise_version(tx, table.row.id, noted.version)


def commit_and_reload(tables: Tables, table: AnyTable, *steps: Write) -> AnyTable:
    def write(tx: Transaction) -> None:
        for step in steps:
            step(tx)
        writes.raise_version(tx, table.row.id, table.next_version)

    tables.commit(write)
    return tables.load(table.row)
