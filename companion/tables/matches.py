"""A match: a run of games of one kind, until someone has won enough of them."""

from typing import Any

from companion.engine.game import Game
from companion.engine.values import Value
from companion.storage import results
from companion.storage.database import Database
from companion.tables.table import AnyTable, Table


class Match(Value):
    game: Game[Any]
    #: The wins that make its champion.
    wins: int
    #: The id of one of its games.
    run: int


def match_under_way(db: Database, table: AnyTable) -> Match | None:
    """The one that the table's game belongs to, unless it has a champion."""
    if not (isinstance(table, Table) and table.game.match):
        return None
    match = Match(table.position.game, table.game.match, table.game.id)
    tally = results.tally(db, match.run, match.game.rules.winning, as_it_stood=False)
    return None if tally.champion(match.wins) else match
