"""People who come and go. Each is seated at the first moment that the rules allow."""

from companion.engine.edits import try_edit
from companion.engine.names import clean_name
from companion.engine.people import typed_name, who_is
from companion.engine.values import replace
from companion.storage import reads
from companion.storage.rows import to_json
from companion.tables import refusals
from companion.tables.comings import seating
from companion.tables.commands.command import game_command
from companion.tables.commands.saving import edit_text, may_edit, save
from companion.tables.entries import entry
from companion.tables.log import LET_IN, NOTE, SEATED, Log
from companion.tables.notes import Arrived, Note, NotWaiting, SitsOut
from companion.tables.pacing import paced
from companion.tables.store import Tables
from companion.tables.table import Table
from companion.tables.taps import TapStamp

MOST_WAITING = 6


@game_command
def arrive(tables: Tables, table: Table, tap: TapStamp, typed: Arrived) -> Table:
    position, waiting = table.position, [each.name for each in table.waiting]
    known = [*reads.people(tables.db, table.row.id).values(), *waiting]
    name = typed_name(who_is(clean_name(typed.name), known), known=known)
    if name in table.log.comings.expected(position):
        raise refusals.AlreadyHere(name)
    # Or they would be let in as soon as a wrong result was taken back.
    arrived = replace(typed, name=name, next_game=typed.next_game or position.outcome.finished)
    if log := _seated(tables, table, table.log, arrived, SEATED, tap.id):
        return save(tables, table, log)
    if len(waiting) >= MOST_WAITING:
        raise refusals.TooManyWaiting()
    return _noted(tables, table, tap, arrived)


@game_command
def go(tables: Tables, table: Table, tap: TapStamp, name: str) -> Table:
    """For someone who is waiting, or whose game is over. To leave a game is a move."""
    if name not in table.log.comings.expected(table.position):
        return table
    if name not in table.position.lineup:
        return _noted(tables, table, tap, NotWaiting(name))
    tap.check(table)
    if not table.position.outcome.finished:
        raise refusals.NotOverYet()
    return _noted(tables, table, tap, SitsOut(name))


def let_in(tables: Tables, table: Table, log: Log) -> Log:
    """After a move: seats whoever is waiting, and can now sit down."""
    for arrived in log.comings.waiting(log.position) if table.in_play else ():
        log = _seated(tables, table, log, arrived, LET_IN) or log
    return log


def _seated(
    tables: Tables, table: Table, log: Log, arrived: Arrived, kind: str, tap: str | None = None
) -> Log | None:
    edit = may_edit(log) and seating(log.position, arrived)
    trial = edit and try_edit(log.position, edit, stored=True, pace=paced)
    if not trial or trial.broken:
        return None
    text = edit_text(tables, table, trial)
    return log.then_edit(entry(log.entry.version + 1, kind, text, tap), trial)


def _noted(tables: Tables, table: Table, tap: TapStamp, note: Note) -> Table:
    noted = entry(table.next_version, NOTE, to_json(note), tap.id)
    return save(tables, table, table.log.then_note(noted))
