"""Changes to a table's history. They leave the log of the game in play as it is."""

from companion.formats.origin import Dated
from companion.storage import reads, writes
from companion.tables.commands.command import Write, caught_up, command, commit_beside
from companion.tables.entries import NewGame, add_game, entry
from companion.tables.log import START
from companion.tables.refusals import NoSuchGame
from companion.tables.store import Tables
from companion.tables.table import AnyTable
from companion.tables.taps import TapStamp


@command
def add_result(tables: Tables, table: AnyTable, tap: TapStamp, new: NewGame) -> AnyTable:
    """Someone new becomes a person of the group, and takes no place at the table."""
    new.check_people(reads.people(tables.db, table.row.id))
    first = entry(table.next_version, START, tap=tap.id)
    tables.commit(lambda tx: add_game(tx, table.row.id, new, first))
    return caught_up(tables, table)


@command
def set_note(tables: Tables, table: AnyTable, tap: TapStamp, game_id: int, note: str) -> AnyTable:
    return _change(tables, table, game_id, lambda tx: writes.set_note(tx, game_id, note))


@command
def set_date(tables: Tables, table: AnyTable, tap: TapStamp, game_id: int, date: Dated) -> AnyTable:
    return _change(tables, table, game_id, lambda tx: writes.set_date(tx, game_id, date))


def _change(tables: Tables, table: AnyTable, game_id: int, change: Write) -> AnyTable:
    if not reads.has_game(tables.db, table.row.id, game_id):
        raise NoSuchGame()
    return commit_beside(tables, table, change)
