"""Changes to the game being played: moves, edits, undo and redo."""

from collections import Counter
from collections.abc import Iterable
from itertools import count

from companion.engine.edits import Edit, NewSetup, Trial, try_edit
from companion.engine.moves import Move
from companion.engine.position import Position
from companion.engine.seats import FixRule, FixSeats
from companion.engine.values import Value
from companion.storage.rows import Entry, to_json
from companion.tables import refusals
from companion.tables.commands.appending import appending, may_edit
from companion.tables.commands.arrivals import let_in
from companion.tables.commands.command import game_command
from companion.tables.commands.duties import first_to_enter
from companion.tables.commands.runner import Writes
from companion.tables.entries import entry
from companion.tables.log import EDIT, MOVE, NOTE, REDO, UNDO, Log
from companion.tables.notes import Chosen
from companion.tables.pacing import paced
from companion.tables.store import Tables
from companion.tables.stored_edits import write_edit
from companion.tables.table import Table
from companion.tables.taps import Hindsight, Stale, TapStamp, check_role


class EditRequest(Value):
    edit: Edit
    #: The version at which the edit's places were counted.
    began: int
    shift: bool = False

    @property
    def empty(self) -> bool:
        return not (self.edit.setup or any(s.remove or s.insert for s in self.edit.splices))

    def try_on(self, table: Table) -> Trial:
        rewritten = any(log.entry.kind not in (MOVE, NOTE) for log in table.since(self.began))
        if self.began < table.opened or rewritten:
            raise refusals.EditOvertaken()
        if self.edit.setup:
            _check_same_people(self.edit.setup, table.position)
        trial = try_edit(table.position, self.edit, shift=self.shift, pace=paced)
        if not trial.broken:
            trial.position.check_room()
        return trial


@game_command
def enter(tables: Tables, table: Table, tap: TapStamp, text: str) -> Writes[None]:
    move, line = table.position.game.notation.read(text)
    Hindsight(table, tap).check_move(move)
    rules, role = table.position.game.rules, table.viewer(tap.phone).role
    # Other programs send every move themselves.
    implied = rules.implied(table.position.state, move, role) if tap.on_a_board else ()
    return _play(tables, table, tap, implied, move, line)


@game_command
def change_from_now_on(
    tables: Tables, table: Table, tap: TapStamp, setup: NewSetup | None
) -> Writes[None]:
    if not (changes := setup and as_moves(setup, table.position)):
        raise refusals.EmptyEdit()
    *first, last = changes
    Hindsight(table, tap).check_move(last)
    return _play(tables, table, tap, first, last, table.position.game.notation.write(last))


def as_moves(setup: NewSetup, position: Position) -> list[Move]:
    """Those that bring this order and these house rules from here on."""
    if setup.reorders:
        _check_same_people(setup, position)
    seats = map(position.setup.people.index, setup.people)
    order = [FixSeats(tuple(seats))] if setup.reorders else []
    return [*order, *([FixRule(tuple(setup.options.items()))] if setup.options else [])]


def _check_same_people(setup: NewSetup, position: Position) -> None:
    if Counter(setup.people) != Counter(position.setup.people):
        raise refusals.EditOvertaken()


def _play(
    tables: Tables, table: Table, tap: TapStamp, first: Iterable[Move], move: Move, line: str
) -> Writes[None]:
    log, versions = table.log, count(table.next_version)
    for each in first:
        filled_in = entry(next(versions), MOVE, table.position.game.notation.write(each))
        log = log.then_move(filled_in, each, filled_in.text)
    made = entry(next(versions), MOVE, line, tap.id)
    log = let_in(table, log.then_move(made, move, line))
    # A move that changes nothing does not make a phone the scorekeeper.
    if log.position.state == table.position.state:
        return appending(table, log)
    return appending(table, log, first_to_enter(tables, table, tap))


@game_command
def choose(tables: Tables, table: Table, tap: TapStamp, seat: int) -> Writes[None]:
    position, note = table.position, to_json(Chosen(seat))
    chosen = _next(table, tap, NOTE, note)
    draft = position.game.draft_for(position.state, seat)
    if not (draft and position.view(draft).draft == draft):
        raise refusals.NobodyToChoose()
    check_role(table, tap, position.game.rules.chooser(position.state))
    return appending(table, table.log.then(chosen), first_to_enter(tables, table, tap))


@game_command
def undo(
    tables: Tables, table: Table, tap: TapStamp, named: int | None = None, correcting: bool = False
) -> Writes[None]:
    """`named` is the version of the entry that the person means."""
    # A page that has been open since that night still has its Undo.
    if table.settled and tap.on_a_board and not correcting:
        raise refusals.ResultSettled()
    log = table.log.then(_next(table, tap, UNDO))
    _check_named(table.log.undoable, named)
    # An imported game may have more people than seats, but for its first moves.
    log.position.check_room()
    return appending(table, log)


@game_command
def redo(tables: Tables, table: Table, tap: TapStamp, named: int | None = None) -> Writes[None]:
    log = table.log.then(_next(table, tap, REDO))
    _check_named(table.log.redoable, named)
    return appending(table, log)


def _check_named(entry: Log | None, named: int | None) -> None:
    if entry and named not in (None, entry.entry.version):
        raise Stale([])


@game_command
def edit(tables: Tables, table: Table, tap: TapStamp, request: EditRequest) -> Writes[None]:
    Hindsight(table, tap).check_command()
    if not may_edit(table.log):
        raise refusals.TooManyEdits()
    if request.empty:
        raise refusals.EmptyEdit()
    trial = request.try_on(table)
    text = write_edit(trial.edit)
    return appending(table, table.log.then_edit(_next(table, tap, EDIT, text), trial))


def _next(table: Table, tap: TapStamp, kind: str, text: str = "") -> Entry:
    Hindsight(table, tap).check_command(same=(kind, text))
    return entry(table.next_version, kind, text, tap.id)
