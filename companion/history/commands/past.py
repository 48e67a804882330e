"""Changes to a table's history. They leave the log of the game in play as it is."""

from companion.formats.origin import Dated
from companion.storage import reads, writes
from companion.storage.database import Transaction
from companion.tables.commands.command import table_command
from companion.tables.commands.runner import Writes
from companion.tables.entries import NewGame, add_game, entry
from companion.tables.log import START
from companion.tables.refusals import NoSuchGame
from companion.tables.store import Tables
from companion.tables.table import AnyTable
from companion.tables.taps import TapStamp


@table_command
def add_result(tables: Tables, table: AnyTable, tap: TapStamp, new: NewGame) -> Writes[int]:
    """Someone new takes no place at the table. The answer is the game's id."""
    new.check_people(reads.people(tables.db, table.row.id))
    first = entry(table.next_version, START, tap=tap.id)

    def write(tx: Transaction) -> int:
        game_id = add_game(tx, table.row.id, new, first)
        writes.mark_brought_in(tx, game_id)
        return game_id

    return Writes(write)


@table_command
def set_note(
    tables: Tables, table: AnyTable, tap: TapStamp, game_id: int, note: str
) -> Writes[None]:
    check_has_game(tables, table, game_id)
    return Writes(lambda tx: writes.set_note(tx, game_id, note))


@table_command
def set_date(
    tables: Tables, table: AnyTable, tap: TapStamp, game_id: int, date: Dated
) -> Writes[None]:
    check_has_game(tables, table, game_id)
    return Writes(lambda tx: writes.set_date(tx, game_id, date))


def check_has_game(tables: Tables, table: AnyTable, game_id: int) -> None:
    if not reads.has_game(tables.db, table.row.id, game_id):
        raise NoSuchGame()
