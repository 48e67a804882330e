"""Deleting games and tables, putting them back, and erasing them."""

from collections.abc import Callable, Collection
from contextlib import suppress

from companion.engine.names import free_name
from companion.history.commands.past import check_has_game
from companion.storage import deleted, lineages, reads
from companion.storage.database import StorageError, Transaction
from companion.storage.requests import SERVER, Request
from companion.storage.rows import TableRow
from companion.tables.commands.command import group_command, table_command
from companion.tables.commands.hosting import change_link
from companion.tables.commands.runner import NOTHING, Writes, run
from companion.tables.entries import tell
from companion.tables.notes import GameDeleted
from companion.tables.refusals import NoSuchGame
from companion.tables.store import Tables
from companion.tables.table import AnyTable
from companion.tables.taps import TapStamp

SAMPLES_KEPT = 20


@table_command
def delete_game(tables: Tables, table: AnyTable, tap: TapStamp, game_id: int) -> Writes[None]:
    check_has_game(tables, table, game_id)

    def write(tx: Transaction) -> None:
        deleted.delete_game(tx, game_id)
        lineages.game_changed(tx, game_id)
        tell(tx, table.row.id, GameDeleted())

    return Writes(write)


@group_command
def put_back_game(tables: Tables, table: AnyTable, tap: TapStamp, id: int) -> Writes[int]:
    """The answer is the game's id."""
    if id not in deleted.game_ids(tables.db, table.row.id):
        raise NoSuchGame()
    return Writes(lambda tx: deleted.put_back_game(tx, id))


@group_command
def erase_games(
    tables: Tables, table: AnyTable, tap: TapStamp, ids: Collection[int]
) -> Writes[None]:
    """Those of them that are deleted."""
    found = [id for id in deleted.game_ids(tables.db, table.row.id) if id in ids]
    return Writes(lambda tx: deleted.erase_games(tx, found)) if found else NOTHING


def delete_table(tables: Tables, form: str | None, token: str) -> None:
    """A sample is not worth keeping."""
    row = reads.table_by_token(tables.db, token)
    write = deleted.erase_table if row and row.sample else deleted.delete_table
    change_link(tables, form, token, write)


def delete_old_samples(tables: Tables) -> None:
    for old in reads.samples(tables.db)[SAMPLES_KEPT:]:
        delete_table(tables, None, old.token)


def put_back_table(tables: Tables, row: TableRow) -> None:
    """With the link that it had. If another of the club's has taken its name, it gets a number."""

    def decide() -> Writes[None]:
        taken = [each.name for each in reads.club_tables(tables.db)] if row.club else []
        name = row.name and free_name(row.name, taken)
        return Writes(lambda tx: deleted.put_back_table(tx, row.id, name))

    _change_deleted(tables, row, decide)


def erase_table(tables: Tables, row: TableRow) -> None:
    _change_deleted(tables, row, lambda: Writes(lambda tx: deleted.erase_table(tx, row.id)))


def _change_deleted(tables: Tables, row: TableRow, decide: Callable[[], Writes[None]]) -> None:
    def if_still_deleted() -> Writes[None]:
        return decide() if row in reads.deleted_tables(tables.db) else NOTHING

    run(tables, Request(SERVER, None), if_still_deleted, lambda: [row.id])


def erase_expired(tables: Tables) -> None:
    """Whenever someone comes to a table, so that it needs no timer."""

    def decide() -> Writes[None]:
        games, table_ids = deleted.expired(tables.db)

        def write(tx: Transaction) -> None:
            deleted.erase_games(tx, games)
            for table_id in table_ids:
                deleted.erase_table(tx, table_id)

        return Writes(write) if games or table_ids else NOTHING

    if any(deleted.expired(tables.db)):
        # A full disk must not keep anyone from their table.
        with suppress(StorageError):
            run(tables, Request(SERVER, None), decide, lambda: deleted.expired(tables.db)[1])
