"""A group's whole history as text."""

from collections.abc import Iterator

from companion.formats.record import write_record
from companion.storage import results
from companion.storage.database import Database
from companion.storage.rows import TableRow
from companion.tables.loading import load_game
from companion.tables.pacing import paced
from companion.tables.refusals import NoSuchGame
from companion.tables.table import Table


def history_text(db: Database, row: TableRow) -> Iterator[str]:
    """A record at a time, the oldest first."""
    for game_id in paced(reversed(results.ids_of_group(db, row.id))):
        try:
            table = stored_game(db, row, game_id)
        except NoSuchGame:
            # It was deleted while the file was being written.
            continue
        if table:
            yield write_record(table.position, table.game.origin) + "\n"
        else:
            yield f"# Game {game_id} cannot be read, and is left out.\n\n"


def stored_game(db: Database, row: TableRow, game_id: int) -> Table | None:
    """Any game of the group, or None if it is unreadable. It pushes no other out of memory."""
    table = load_game(db, row, game_id)
    return table if isinstance(table, Table) else None
