"""Changes to who a group's people are."""

from collections.abc import Mapping

from companion.engine.names import clean_name
from companion.engine.people import typed_name
from companion.engine.setup import Who
from companion.history.commands.telling import tell_of_names
from companion.storage import people, reads, substitutes, writes
from companion.storage.database import Transaction
from companion.tables import refusals
from companion.tables.commands.command import group_command, table_command
from companion.tables.commands.runner import NOTHING, Writes
from companion.tables.store import Tables
from companion.tables.table import AnyTable
from companion.tables.taps import TapStamp


@group_command
def rename(tables: Tables, table: AnyTable, tap: TapStamp, person: int, typed: str) -> Writes[None]:
    old = reads.people(tables.db, table.row.id)
    if person not in old:
        raise refusals.PeopleChanged()
    if typed == old[person]:
        return NOTHING
    new = {person: typed_name(typed, (name for each, name in old.items() if each != person))}

    def write(tx: Transaction) -> None:
        tell_of_names(tx, table.row.id, old, new)
        writes.rename(tx, new)

    return NOTHING if new[person] == old[person] else Writes(write)


@group_command
def merge(tables: Tables, table: AnyTable, tap: TapStamp, gone: int, kept: int) -> Writes[None]:
    table_id = table.row.id
    names = reads.people(tables.db, table_id)
    if gone == kept or not names.keys() >= {gone, kept}:
        raise refusals.NotTwoPeople()
    games = people.games_of(tables.db, table_id)
    if games[gone].seated & games[kept].seated:
        raise refusals.SatTogether(names[gone], names[kept])

    def write(tx: Transaction) -> None:
        tell_of_names(tx, table_id, names, {gone: names[kept]})
        writes.drop_games(tx, games[gone].unplayed)
        people.merge(tx, gone, kept)

    return Writes(write)


@group_command
def remove(tables: Tables, table: AnyTable, tap: TapStamp, person: int) -> Writes[None]:
    games = people.games_of(tables.db, table.row.id).get(person)
    if not games:
        return NOTHING
    if games.seated:
        raise refusals.HasGames(reads.people(tables.db, table.row.id)[person])

    def write(tx: Transaction) -> None:
        writes.drop_games(tx, games.unplayed)
        people.remove(tx, person, still_named=bool(games.hidden))

    return Writes(write)


@table_command
def change_players(
    tables: Tables, table: AnyTable, tap: TapStamp, game_id: int, players: Mapping[int, Who]
) -> Writes[None]:
    """`players` has the game's people in seat order, each with whoever really played there."""
    game = tables.game(table, game_id).readable()
    chosen = {who for who in players.values() if isinstance(who, int)}
    if tuple(players) != game.game.people or not chosen <= game.people.keys():
        raise refusals.PeopleChanged()
    # A name that was new when it was typed may by now belong to another of these players.
    for name in (who for who in players.values() if isinstance(who, str)):
        clean_name(name, (game.people[person] for person in chosen))
    if all(was == now for was, now in players.items()):
        return NOTHING

    def write(tx: Transaction) -> None:
        ids = writes.identify(tx, table.row.id, list(players.values()))
        substitutes.put_in(tx, game_id, dict(zip(players, ids, strict=True)))

    return Writes(write)
