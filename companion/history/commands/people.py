"""Changes to who a group's people are."""

from collections.abc import Iterable, Mapping

from companion.engine.names import clean_name
from companion.history.commands.regrouping import Change, change_people
from companion.storage import people, reads, writes
from companion.storage.database import Transaction
from companion.tables import refusals
from companion.tables.live import Live
from companion.tables.store import Tables
from companion.tables.taps import TapStamp


def rename(tables: Tables, live: Live, tap: TapStamp, names: Mapping[int, str]) -> None:
    def make() -> Change | None:
        old = reads.people(tables.db, live.table.row.id)
        new = {person: name for person, name in names.items() if old.get(person, name) != name}
        for person, name in new.items():
            clean_name(name, [each for other, each in (old | new).items() if other != person])
        renamed = {old[person]: name for person, name in new.items()}
        return Change(lambda tx: writes.rename(tx, new), renamed) if new else None

    if names:
        change_people(tables, live, tap, make)


def merge(tables: Tables, live: Live, tap: TapStamp, gone: int, kept: int) -> None:
    table_id = live.table.row.id

    def make() -> Change:
        names = reads.people(tables.db, table_id)
        if gone == kept or not names.keys() >= {gone, kept}:
            raise refusals.NotTwoPeople()
        games = people.games_of(tables.db, table_id)
        both = games[gone].named & games[kept].named
        if both & games[gone].seated:
            raise refusals.SatTogether(names[gone], names[kept])

        def write(tx: Transaction) -> None:
            _delete_games(tx, games[gone].unplayed)
            people.merge(tx, table_id, gone, kept, but=both)

        return Change(write, {names[gone]: names[kept]})

    change_people(tables, live, tap, make)


def remove(tables: Tables, live: Live, tap: TapStamp, person: int) -> None:
    def make() -> Change | None:
        games = people.games_of(tables.db, live.table.row.id).get(person)
        if not games:
            return None
        if games.seated:
            raise refusals.HasGames(reads.people(tables.db, live.table.row.id)[person])

        def write(tx: Transaction) -> None:
            _delete_games(tx, games.unplayed)
            people.remove(tx, person, still_named=bool(games.undone))

        return Change(write)

    change_people(tables, live, tap, make)


def join_club(tables: Tables, live: Live, who: Mapping[int, int | str]) -> None:
    """`who` has each of the table's people: the id that they have in the club, or a new name."""
    db, table_id = tables.db, live.table.row.id

    def make() -> Change | None:
        if live.table.row.club:
            return None
        own, club = reads.people(db, table_id), reads.club_people(db)
        if name := live.table.row.name:
            clean_name(name, (row.name for row in reads.club_tables(db)))
        members = {match for match in who.values() if isinstance(match, int)}
        if who.keys() != own.keys() or not members <= club.keys():
            raise refusals.PeopleChanged()
        names = {each: club[to] if isinstance(to, int) else to for each, to in who.items()}
        taken = [name for member, name in club.items() if member not in members]
        for name in names.values():
            taken.append(clean_name(name, taken))
        renamed = {own[each]: name for each, name in names.items() if own[each] != name}
        return Change(lambda tx: people.join_club(tx, table_id, who), renamed)

    change_people(tables, live, TapStamp(), make, with_club=True)


def _delete_games(tx: Transaction, games: Iterable[int]) -> None:
    for game_id in games:
        writes.delete_game(tx, game_id)
