"""Changes to who a table's people are, and to what it keeps of a past game."""

from companion.formats.origin import Dated
from companion.storage import people, reads, writes
from companion.storage.writes import Transaction
from companion.tables import notes, refusals
from companion.tables.commands.command import Write, command
from companion.tables.commands.games import commit_and_reload, write_note
from companion.tables.store import Tables
from companion.tables.table import AnyTable
from companion.tables.taps import TapStamp


@command
def merge(tables: Tables, table: AnyTable, tap: TapStamp, gone: int, kept: int) -> AnyTable:
    names = reads.people(tables.db, table.row.id)
    if gone == kept or not names.keys() >= {gone, kept}:
        raise refusals.NotTwoPeople()
    games = people.games_of(tables.db, table.row.id, table.game_id)
    if games[gone] & games[kept]:
        raise refusals.SatTogether(names[gone], names[kept])
    note = write_note(table, tap, notes.Renamed(((names[gone], names[kept]),)))
    return commit_and_reload(
        tables, table, note, _tidy(table), lambda tx: people.merge(tx, table.row.id, gone, kept)
    )


@command
def remove(tables: Tables, table: AnyTable, tap: TapStamp, person: int) -> AnyTable:
    names = reads.people(tables.db, table.row.id)
    if person not in names:
        return table
    if people.games_of(tables.db, table.row.id, table.game_id)[person]:
        raise refusals.HasGames(names[person])
    return commit_and_reload(tables, table, _tidy(table), lambda tx: people.remove(tx, person))


@command
def set_date(tables: Tables, table: AnyTable, tap: TapStamp, game_id: int, date: Dated) -> AnyTable:
    if not reads.has_game(tables.db, table.row.id, game_id):
        raise refusals.NoSuchGame()
    note = write_note(table, tap, notes.PastGameChanged())
    return commit_and_reload(tables, table, note, lambda tx: writes.set_date(tx, game_id, date))


def _tidy(table: AnyTable) -> Write:
    def write(tx: Transaction) -> None:
        people.drop_unplayed_games(tx, table.row.id, table.game_id)

    return write
