"""Making and finding a table without going through a page."""

from companion.storage import reads, results
from companion.tables.commands.hosting import create_table
from companion.tables.entries import NewGame


def new_table(tables, game, **more):
    """Its row. `game` is a position or a NewGame."""
    new = game if isinstance(game, NewGame) else NewGame(game)
    return reads.table_by_token(tables.db, create_table(tables, None, new, **more))


def games_of_group(db, table_id):
    return list(results.with_ids(db, results.ids_of_group(db, table_id)))


def table_row(db, table_id):
    [(token,)] = db.read("SELECT token FROM tables WHERE id = ?", table_id)
    return reads.table_by_token(db, token)
