"""Changes to a table's history that leave the game in play as it is."""

from companion.engine.position import Position
from companion.formats.origin import Origin
from companion.storage import writes
from companion.storage.writes import Transaction
from companion.tables.commands.command import caught_up, command
from companion.tables.entries import NewGame, add_game, entry
from companion.tables.log import START
from companion.tables.store import Tables
from companion.tables.table import AnyTable
from companion.tables.taps import TapStamp


@command
def add_result(
    tables: Tables, table: AnyTable, tap: TapStamp, position: Position, origin: Origin
) -> AnyTable:
    """Someone new becomes a person of the group, and takes no place at the table."""

    def write(tx: Transaction) -> None:
        writes.add_people(tx, table.row.id, position.setup.players)
        first = entry(table.next_version, START, tap=tap.id)
        add_game(tx, table.row.id, NewGame(position, origin=origin), first)

    tables.commit(write)
    return caught_up(tables, table)


@command
def set_note(tables: Tables, table: AnyTable, tap: TapStamp, game_id: int, note: str) -> AnyTable:
    tables.game(table, game_id)

    def write(tx: Transaction) -> None:
        writes.set_note(tx, game_id, note)
        writes.raise_version(tx, table.row.id, table.next_version)

    tables.commit(write)
    return caught_up(tables, table)
