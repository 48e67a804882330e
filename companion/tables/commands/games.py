"""Changes to which game is on a table."""

from companion.storage import reads, writes
from companion.storage.database import Transaction
from companion.tables.commands.command import table_command
from companion.tables.commands.runner import NOTHING, Writes
from companion.tables.entries import NewGame, entry, seating_with, start_game
from companion.tables.log import RESUME, START
from companion.tables.refusals import NotOverYet, TableDeleted, TooFewLeft, TournamentGameFirst
from companion.tables.store import Tables
from companion.tables.table import AnyTable, Table
from companion.tables.taps import DoneByAnother, Hindsight, TapStamp


@table_command
def start(tables: Tables, table: AnyTable, tap: TapStamp, new: NewGame) -> Writes[None]:
    new.check_people(reads.people(tables.db, table.row.id))
    return _starting(table, tap, new)


@table_command
def rematch(
    tables: Tables, table: AnyTable, tap: TapStamp, pass_start: bool = False
) -> Writes[None]:
    """After a match has found its champion, the next one begins."""
    table = table.readable()
    _check_not_begun(tables, table, tap, int(pass_start))
    Hindsight(table, tap).check_command()
    if not table.position.outcome.finished:
        raise NotOverYet()
    coming, match = table.next_game, table.game.match
    if coming.too_few:
        raise TooFewLeft()
    position = table.position.rematch(int(pass_start), coming.players)
    seating = seating_with(position, coming.players, reads.seating(tables.db, table.row.id))
    run = None if table.tally.champion(match) else table.game.id
    new = NewGame(position, seating, match=match, carried=True, run=run, waiting=coming.waiting)
    return _starting(table, tap, new)


def _starting(table: AnyTable, tap: TapStamp, new: NewGame) -> Writes[None]:
    _check_free(table)
    first = entry(table.next_version, START, tap=tap.id)
    return Writes(lambda tx: start_game(tx, table.row.id, new, first))


def _check_free(table: AnyTable) -> None:
    if table.row.deleted:
        raise TableDeleted()
    check_not_reserved(table)


def check_not_reserved(table: AnyTable) -> None:
    if table.reserved:
        raise TournamentGameFirst()


def _check_not_begun(tables: Tables, table: Table, tap: TapStamp, starter: int) -> None:
    """The game on the table may be the very rematch that the tap asks for."""
    if not (tap.on_a_board and tap.seen and tap.seen < table.opened and table.game_before):
        return
    before = tables.game(table, table.game_before)
    if not isinstance(before, Table):
        return
    saw, start = before.log_at(tap.seen), table.log_at(table.opened)
    if saw and start and start.entry.kind == START and saw.entry.mark == tap.mark:
        people, begun = before.waiting_list.next_game(saw.position).players, start.position
        wanted = saw.position.game, people[starter:] + people[:starter]
        if wanted == (begun.game, begun.setup.people):
            raise DoneByAnother(start.entry.tap or "")


@table_command
def resume(tables: Tables, table: AnyTable, tap: TapStamp, game_id: int) -> Writes[None]:
    if game_id == table.game_id:
        return NOTHING
    _check_free(table)
    if isinstance(table, Table):
        Hindsight(table, tap).check_command()
    tables.game(table, game_id).readable()

    def write(tx: Transaction) -> None:
        writes.append(tx, table.row.id, game_id, [entry(table.next_version, RESUME, tap=tap.id)])
        writes.put_in_play(tx, table.row.id, game_id)

    return Writes(write)
