"""People who come and go. Each is seated at the first moment that the rules allow."""

from companion.engine.edits import try_edit
from companion.engine.values import Value, replace
from companion.storage import people
from companion.storage.rows import to_json
from companion.tables import refusals
from companion.tables.comings import seating
from companion.tables.commands.command import game_command
from companion.tables.commands.saving import edit_text, may_edit, save
from companion.tables.entries import entry
from companion.tables.loading import refreshed
from companion.tables.log import LET_IN, NOTE, SEATED, Log
from companion.tables.notes import Arrived, Note, NotWaiting, SitsOut
from companion.tables.pacing import paced
from companion.tables.store import Tables
from companion.tables.table import Table
from companion.tables.taps import Hindsight, TapStamp
from companion.tables.typed import Typed

MOST_WAITING = 6


class Latecomer(Value):
    name: Typed
    #: As in the note `Arrived`.
    after: int = 0
    next_game: bool = False
    after_round: int = 0


@game_command
def arrive(tables: Tables, table: Table, tap: TapStamp, latecomer: Latecomer) -> Table:
    # Another of the group's tables may have added someone.
    table = refreshed(tables.db, table)
    position, expected = table.position, table.expected
    known = people.offered(tables.db, table.row.id)
    person, name = latecomer.name.who(known, here=expected)
    if person in expected:
        raise refusals.AlreadyHere(name)
    # Or they would be let in as soon as a wrong result was taken back.
    next_game = latecomer.next_game or position.outcome.finished
    arrived = Arrived(person, name, latecomer.after, next_game, latecomer.after_round)
    if log := _seated(tables, table, table.log, arrived, SEATED, tap.id):
        return save(tables, table, log)
    if len(table.waiting) >= MOST_WAITING:
        raise refusals.TooManyWaiting()
    person = tables.commit(lambda tx: people.welcome(tx, table.row.id, person or name))
    return _noted(tables, refreshed(tables.db, table), tap, replace(arrived, person=person))


@game_command
def go(tables: Tables, table: Table, tap: TapStamp, person: int) -> Table:
    """For someone who is waiting, or whose game is over. To leave a game is a move."""
    if person not in table.expected:
        return table
    if (name := table.people[person]) not in table.position.lineup:
        table = _noted(tables, table, tap, NotWaiting(person, name))
        # So that a mistyped name leaves nothing behind.
        if people.is_stranger(tables.db, table.row.id, person):
            tables.commit(lambda tx: people.forget(tx, person))
        return refreshed(tables.db, table)
    Hindsight(table, tap).check_command()
    if not table.position.outcome.finished:
        raise refusals.NotOverYet()
    return _noted(tables, table, tap, SitsOut(person, name))


def let_in(tables: Tables, table: Table, log: Log) -> Log:
    """After a move: seats whoever is waiting, and can now sit down."""
    for arrived in log.comings.waiting(log.position, table.people) if table.in_play else ():
        log = _seated(tables, table, log, arrived, LET_IN) or log
    return log


def _seated(
    tables: Tables, table: Table, log: Log, arrived: Arrived, kind: str, tap: str | None = None
) -> Log | None:
    edit = may_edit(log) and seating(log.position, arrived, table.people)
    trial = edit and try_edit(log.position, edit, stored=True, pace=paced)
    if not trial or trial.broken:
        return None
    text = edit_text(tables, table, trial)
    # A change to the history raises the table's version, and adds nothing to this log.
    version = max(log.entry.version, table.version) + 1
    return log.then_edit(entry(version, kind, text, tap), trial)


def _noted(tables: Tables, table: Table, tap: TapStamp, note: Note) -> Table:
    noted = entry(table.next_version, NOTE, to_json(note), tap.id)
    return save(tables, table, table.log.then_note(noted))
