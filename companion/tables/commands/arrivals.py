"""People who come and go. Each is seated at the first moment that the rules allow."""

from companion.engine.refusals import Refusal
from companion.engine.seats import Join
from companion.engine.setup import Who
from companion.engine.values import Value, replace
from companion.storage import nights, people, waiting
from companion.storage.database import Transaction
from companion.storage.waiting import Arrival
from companion.tables import refusals
from companion.tables.commands.appending import appending, may_edit
from companion.tables.commands.command import game_command
from companion.tables.commands.runner import NOTHING, Writes
from companion.tables.entries import entry, note_entry
from companion.tables.log import LET_IN, SEATED, Log
from companion.tables.notes import Arrived, Note, NotWaiting, SitsOut
from companion.tables.store import Tables
from companion.tables.table import Table
from companion.tables.taps import Hindsight, TapStamp
from companion.tables.typed import Typed

MOST_WAITING = 6


class Latecomer(Value):
    name: Typed
    #: As in an `Arrival`.
    after: int | None = None
    next_game: bool = False
    after_round: int = 0


@game_command
def arrive(tables: Tables, table: Table, tap: TapStamp, latecomer: Latecomer) -> Writes[None]:
    expected = table.expected
    person, name = latecomer.name.who(people.offered(tables.db, table.row.id), here=expected)
    if person in expected:
        raise refusals.AlreadyHere(name)
    is_new_to_a_heat = table.game.in_tournament and person not in table.game.people
    if is_new_to_a_heat and nights.sits_elsewhere(tables.db, table.row.id, table.game.id, person):
        raise refusals.SitsElsewhere(name)
    # This table has not heard of someone whom another of the group's has just added.
    who = person if person in table.people else name
    after = latecomer.after if latecomer.after in table.people else None
    # Whoever comes after the end waits for the next game, even if the result is then undone.
    next_game = latecomer.next_game or table.position.outcome.finished
    arrival = Arrival(person, table.next_version, after, next_game, latecomer.after_round)
    if log := _seated(table, table.log, who, arrival, SEATED, tap.id):
        return appending(table, log)
    if len(table.waiting) >= MOST_WAITING:
        raise refusals.TooManyWaiting()

    def put_on_the_list(tx: Transaction) -> None:
        known = replace(arrival, person=people.welcome(tx, table.row.id, who))
        waiting.add(tx, table.game.id, known)
        nights.came(tx, table.game.id, known.person)

    return appending(table, _noted(table, tap, Arrived(name, next_game)), put_on_the_list)


@game_command
def go(tables: Tables, table: Table, tap: TapStamp, person: int) -> Writes[None]:
    """For someone who is waiting, or whose game is over. To leave a game is a move."""
    if person not in table.expected:
        return NOTHING
    name, game_id = table.people[person], table.game.id

    def take_off_the_list(tx: Transaction) -> None:
        waiting.remove(tx, game_id, person)
        nights.went(tx, game_id, person)
        # So that a mistyped name leaves nothing behind.
        people.forget_if_stranger(tx, person)

    def sit_out(tx: Transaction) -> None:
        waiting.sit_out(tx, game_id, person)
        nights.went(tx, game_id, person)

    if person not in table.position.present:
        return appending(table, _noted(table, tap, NotWaiting(name)), take_off_the_list)
    Hindsight(table, tap).check_command()
    if not table.position.outcome.finished:
        raise refusals.NotOverYet()
    return appending(table, _noted(table, tap, SitsOut(name)), sit_out)


def let_in(table: Table, log: Log) -> Log:
    """After a move: seats whoever is waiting and can now sit down, first come first served."""
    for arrival in table.waiting_list.waiting(log.position) if table.in_play else ():
        log = _seated(table, log, arrival.person, arrival, LET_IN) or log
    return log


def _seated(
    table: Table, log: Log, who: Who, arrival: Arrival, kind: str, tap: str | None = None
) -> Log | None:
    """None if they cannot sit down now. Whoever had a seat gets it back."""
    position, game = log.position, log.position.game
    seat = position.seat_of(who)
    too_soon = game.round and game.round(position.state) <= arrival.after_round
    if arrival.next_game or too_soon or not (may_edit(log) and position.can_seat(seat)):
        return None
    moves = position.arrival(position.seat_of(arrival.after)) if seat is None else [Join(seat)]
    # A change to the history raises the table's version, and adds nothing to this log.
    version = max(log.entry.version, table.version) + 1
    seating = entry(version, kind, "\n".join(map(game.notation.write, moves)), tap)
    try:
        return log.then(replace(seating, newcomer=who if seat is None else None))
    except Refusal:
        # An earlier move does not work with one more seat.
        return None


def _noted(table: Table, tap: TapStamp, note: Note) -> Log:
    return table.log.then(note_entry(table.next_version, note, tap.id))
