"""Changes to the game being played: moves, edits, undo and redo."""

from collections.abc import Iterable
from itertools import count

from companion.engine.edits import Edit, NewSetup, Trial, try_edit
from companion.engine.moves import Move
from companion.engine.position import Position
from companion.engine.seats import FixRule, FixSeats
from companion.engine.values import Value
from companion.storage.rows import Entry, to_json
from companion.tables import refusals
from companion.tables.commands.arrivals import let_in
from companion.tables.commands.command import game_command
from companion.tables.commands.saving import edit_text, may_edit, save
from companion.tables.entries import entry
from companion.tables.log import EDIT, EDITS, MOVE, NOTE, REDO, UNDO
from companion.tables.notes import Chosen
from companion.tables.pacing import paced
from companion.tables.store import Tables
from companion.tables.table import Table
from companion.tables.taps import TapStamp


class EditRequest(Value):
    edit: Edit
    #: The version at which the edit's places were counted.
    began: int
    shift: bool = False

    @property
    def empty(self) -> bool:
        return not (self.edit.setup or any(s.remove or s.insert for s in self.edit.splices))

    def try_on(self, table: Table) -> Trial:
        rewritten = any(log.entry.kind in (*EDITS, UNDO, REDO) for log in table.since(self.began))
        if self.began < table.opened or rewritten:
            raise refusals.EditOvertaken()
        if self.edit.setup and not set(table.position.setup.players) <= set(
            self.edit.setup.players
        ):
            raise refusals.EditOvertaken()
        trial = try_edit(table.position, self.edit, shift=self.shift, pace=paced)
        if not trial.broken:
            trial.position.check_room()
        return trial


@game_command
def enter(tables: Tables, table: Table, tap: TapStamp, text: str) -> Table:
    move, line = table.position.game.notation.read(text)
    tap.check(table, move)
    # Other programs send every move themselves.
    implied = table.position.game.rules.implied(table.position.state, move) if tap.mark else ()
    return _play(tables, table, tap, implied, move, line)


@game_command
def change_from_now_on(
    tables: Tables, table: Table, tap: TapStamp, setup: NewSetup | None
) -> Table:
    if not (changes := setup and as_moves(setup, table.position)):
        raise refusals.EmptyEdit()
    *first, last = changes
    tap.check(table, last)
    return _play(tables, table, tap, first, last, table.position.game.notation.write(last))


def as_moves(setup: NewSetup, position: Position) -> list[Move]:
    """Those that bring this order and these house rules from here on."""
    players = position.setup.players
    if setup.reorders and set(setup.players) != set(players):
        raise refusals.EditOvertaken()
    order = [FixSeats(tuple(map(players.index, setup.players)))] if setup.reorders else []
    return [*order, *([FixRule(tuple(setup.options.items()))] if setup.options else [])]


def _play(
    tables: Tables, table: Table, tap: TapStamp, first: Iterable[Move], move: Move, line: str
) -> Table:
    log, versions = table.log, count(table.next_version)
    for each in first:
        filled_in = entry(next(versions), MOVE, table.position.game.notation.write(each))
        log = log.then_move(filled_in, each, filled_in.text)
    made = entry(next(versions), MOVE, line, tap.id)
    return save(tables, table, let_in(tables, table, log.then_move(made, move, line)))


@game_command
def choose(tables: Tables, table: Table, tap: TapStamp, seat: int) -> Table:
    position, note = table.position, to_json(Chosen(seat))
    chosen = _next(table, tap, NOTE, note)
    draft = position.game.draft_for(position.state, seat)
    if not (draft and position.view(draft).draft == draft):
        raise refusals.NobodyToChoose()
    return save(tables, table, table.log.then_note(chosen))


@game_command
def undo(tables: Tables, table: Table, tap: TapStamp, correcting: bool = False) -> Table:
    # A page that has been open since that night still has its Undo. Other programs send no mark.
    if table.settled and tap.mark and not correcting:
        raise refusals.ResultSettled()
    log = table.log.then_undo(_next(table, tap, UNDO))
    # An imported game may have more people than seats, but for its first moves.
    log.position.check_room()
    return save(tables, table, log)


@game_command
def redo(tables: Tables, table: Table, tap: TapStamp) -> Table:
    return save(tables, table, table.log.then_redo(_next(table, tap, REDO)))


@game_command
def edit(tables: Tables, table: Table, tap: TapStamp, request: EditRequest) -> Table:
    tap.check(table)
    if not may_edit(table.log):
        raise refusals.TooManyEdits()
    if request.empty:
        raise refusals.EmptyEdit()
    trial = request.try_on(table)
    text = edit_text(tables, table, trial)
    return save(tables, table, table.log.then_edit(_next(table, tap, EDIT, text), trial))


def _next(table: Table, tap: TapStamp, kind: str, text: str = "") -> Entry:
    tap.check(table, same=lambda log: (log.entry.kind, log.entry.text) == (kind, text))
    return entry(table.next_version, kind, text, tap.id)
