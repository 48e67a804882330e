"""Seating a round, at all its tables in one transaction. Each command names its round."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, count

from companion.club import refusals
from companion.club.commands.command import club_command, under_way
from companion.club.night import Night, in_use, not_begun
from companion.club.planning import plan_ahead
from companion.club.tournament import Heat
from companion.engine.names import name_key
from companion.engine.position import Position
from companion.engine.setup import Setup
from companion.storage import hosting, nights, phones, reads, writes
from companion.storage.database import Database, Transaction
from companion.storage.nights import Fixture
from companion.storage.phones import Phone
from companion.storage.rows import TableRow
from companion.tables.commands.runner import NOTHING, Writes
from companion.tables.entries import NewGame, add_game, clockwise_order, entry
from companion.tables.log import START
from companion.tables.messages import table_called
from companion.tables.store import Tables

#: One of the club's tables, or the name for a new one.
Where = TableRow | str


@club_command
def seat(tables: Tables, uid: str, number: int) -> Writes[None]:
    night = under_way(tables, uid)
    if number == night.round:
        return NOTHING
    if number != night.round + 1 or night.all_seated:
        raise refusals.NightMovedOn()
    if missing := night.unfinished:
        raise refusals.ResultsMissing(_names(missing))
    plan, name = plan_ahead(night), night.row.terms.name
    starts = []
    for table, party, where in zip(count(1), plan[number - 1], _free_tables(tables.db, night)):
        fixture = Fixture(uid, name, number, table, final=night.final_is_next and table == 1)
        starts.append(_starting(tables.db, night, where, party, fixture))

    def write(tx: Transaction) -> None:
        nights.set_plan(tx, plan)
        # Or else the phones at a table that is no longer needed would stay there.
        nights.clear_tables(tx, (heat.game.id for heat in night.tournament.heats))
        for start in starts:
            start(tx)
        nights.note_links(tx)

    return Writes(write)


@club_command
def swap(tables: Tables, uid: str, number: int, people: Sequence[int]) -> Writes[None]:
    """Each takes the other's seat. Two at one table change who starts, or the order."""
    night = _in_round(tables, uid, number)
    heats = [heat for heat in night.at_tables if set(people) & set(heat.people)]
    seated = {person for heat in heats for person in heat.people}
    if len(people) != 2 or len(set(people) & seated) != 2:
        raise refusals.NotTwoSeats()
    _check_not_begun(tables, night, heats)
    other = dict(zip(people, reversed(people), strict=True))
    starts = []
    for heat in heats:
        party = [other.get(person, person) for person in heat.people]
        starts.append(
            _starting(tables.db, night, night.tables[heat.game.table], party, heat.fixture)
        )

    def write(tx: Transaction) -> None:
        writes.drop_games(tx, (heat.game.id for heat in heats))
        for start in starts:
            start(tx)

    return Writes(write)


@club_command
def take_back(tables: Tables, uid: str, number: int) -> Writes[None]:
    night = _in_round(tables, uid, number)
    heats = night.tournament.last_round
    _check_not_begun(tables, night, heats)
    return Writes(lambda tx: writes.drop_games(tx, (heat.game.id for heat in heats)))


def _in_round(tables: Tables, uid: str, number: int) -> Night:
    night = under_way(tables, uid)
    if number != night.round:
        raise refusals.NightMovedOn()
    return night


def _check_not_begun(tables: Tables, night: Night, heats: Sequence[Heat]) -> None:
    untouched = not_begun(tables, night)
    if begun := [heat for heat in heats if heat not in untouched]:
        raise refusals.AlreadyBegun(_names(begun))


def _names(heats: Sequence[Heat]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(heat.table_name for heat in heats))


def _free_tables(db: Database, night: Night) -> Iterator[Where]:
    """Where nobody is playing: the last round's, then any other with a name, then new ones."""
    rows, last = night.tables.values(), {heat.game.table for heat in night.tournament.last_round}
    taken = {name_key(row.name) for row in rows}
    free = [row for row in rows if not in_use(db, row)]
    names = map(table_called, count(1))
    return chain(
        (row for row in free if row.id in last),
        (row for row in free if row.id not in last and row.name),
        (name for name in names if name_key(name) not in taken),
    )


def _starting(
    db: Database, night: Night, where: Where, party: Sequence[int], fixture: Fixture
) -> Callable[[Transaction], None]:
    game, faces, version = night.tournament.game, hosting.box(db, night.row.terms.kind), 0
    if isinstance(where, TableRow):
        faces = reads.faces(db, where.id, game.id) or faces
        _game_id, version = reads.present(db, where.id)
    names = reads.club_people(db)
    setup = Setup(tuple(party), night.row.terms.options, game.rules.latest, faces, names=names)
    position = Position.begin(game, setup)
    new = NewGame(position, clockwise_order(position))
    theirs = [Phone(e.phone, e.person) for e in night.entrants if e.phone and e.person in party]

    def write(tx: Transaction) -> None:
        table_id = (
            writes.add_table(tx, name=where, club=True) if isinstance(where, str) else where.id
        )
        game_id = add_game(tx, table_id, new, entry(version + 1, START))
        nights.put_in_play(tx, table_id, game_id, fixture)
        phones.save(tx, table_id, theirs)

    return write
