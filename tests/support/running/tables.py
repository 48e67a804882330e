"""Making a table without going through a form."""

from companion.storage import reads
from companion.tables.commands.hosting import create_table
from companion.tables.entries import NewGame


def new_table(tables, game, **more):
    """Its row. `game` is a position or a NewGame."""
    new = game if isinstance(game, NewGame) else NewGame(game)
    return reads.table_by_token(tables.db, create_table(tables, None, new, **more))
