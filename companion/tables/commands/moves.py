"""Changes to the game being played: moves, edits, undo and redo."""

from dataclasses import replace
from itertools import count

from companion.engine.edits import Edit, Trial, try_edit
from companion.engine.values import Value
from companion.formats.record import MOST_MOVES, brings_to_an_end
from companion.storage import reads, results, writes
from companion.storage.rows import Entry, to_json
from companion.storage.writes import Transaction
from companion.tables import refusals
from companion.tables.commands.command import command
from companion.tables.entries import clockwise_order, entry
from companion.tables.log import EDIT, MOVE, NOTE, REDO, UNDO, Log
from companion.tables.notes import Chosen, PastGameChanged
from companion.tables.pacing import paced
from companion.tables.store import Tables
from companion.tables.stored_edits import write_edit
from companion.tables.table import Table
from companion.tables.taps import TapStamp

# More than the moves, so that a game with as many as it can hold can still be undone and edited.
MOST_ENTRIES = 2 * MOST_MOVES
# Each edit keeps a second state for every move after it, so this bounds a game's memory.
MOST_RECHECKED = 20_000


class EditRequest(Value):
    edit: Edit
    #: The version at which the edit's places were counted.
    began: int
    shift: bool = False

    @property
    def empty(self) -> bool:
        return not (self.edit.setup or any(s.remove or s.insert for s in self.edit.splices))

    def try_on(self, table: Table) -> Trial:
        rewritten = any(log.entry.kind in (EDIT, UNDO, REDO) for log in table.since(self.began))
        if self.began < table.opened or rewritten:
            raise refusals.EditOvertaken()
        if self.edit.setup and not set(table.position.setup.players) <= set(
            self.edit.setup.players
        ):
            raise refusals.EditOvertaken()
        return try_edit(table.position, self.edit, shift=self.shift, pace=paced)


@command
def enter(tables: Tables, table: Table, tap: TapStamp, text: str) -> Table:
    table.check_readable()
    move, line = table.position.game.notation.read(text)
    tap.check(table, move)
    game, log, versions = table.position.game, table.log, count(table.next_version)
    # Other programs send every move themselves.
    for each in game.rules.implied(table.position.state, move) if tap.mark else ():
        filled_in = entry(next(versions), MOVE, game.notation.write(each))
        log = log.then_move(filled_in, each, filled_in.text)
    made = entry(next(versions), MOVE, line, tap.id)
    return _save(tables, table, log.then_move(made, move, line))


@command
def choose(tables: Tables, table: Table, tap: TapStamp, seat: int) -> Table:
    position, note = table.position, to_json(Chosen(seat))
    chosen = _next(table, tap, NOTE, note)
    draft = position.game.draft_for(position.state, seat)
    if not (draft and position.view(draft).draft == draft):
        raise refusals.NobodyToChoose()
    return _save(tables, table, table.log.then_note(chosen))


@command
def undo(tables: Tables, table: Table, tap: TapStamp, correcting: bool = False) -> Table:
    # A page that has been open since that night still has its Undo. Other programs send no mark.
    if table.settled and tap.mark and not correcting:
        raise refusals.ResultSettled()
    return _save(tables, table, table.log.then_undo(_next(table, tap, UNDO)))


@command
def redo(tables: Tables, table: Table, tap: TapStamp) -> Table:
    return _save(tables, table, table.log.then_redo(_next(table, tap, REDO)))


@command
def edit(tables: Tables, table: Table, tap: TapStamp, request: EditRequest) -> Table:
    table.check_readable()
    tap.check(table)
    if table.log.rechecked > MOST_RECHECKED:
        raise refusals.TooManyEdits()
    if request.empty:
        raise refusals.EmptyEdit()
    trial = request.try_on(table)
    players = trial.result().setup.players
    if players != table.position.setup.players:
        # The entry names a newcomer by id, so they have to be known first.
        tables.commit(lambda tx: writes.add_people(tx, table.row.id, players))
    text = write_edit(trial.edit, reads.people(tables.db, table.row.id))
    return _save(tables, table, table.log.then_edit(_next(table, tap, EDIT, text), trial))


def _next(table: Table, tap: TapStamp, kind: str, text: str = "") -> Entry:
    table.check_readable()
    tap.check(table, same=lambda log: (log.entry.kind, log.entry.text) == (kind, text))
    return entry(table.next_version, kind, text, tap.id)


def _save(tables: Tables, table: Table, log: Log) -> Table:
    _check_room(table.log, log)
    position, game_id = log.position, table.game.id
    new_setup = position.setup is not table.position.setup
    new_result = position.state.finished or table.game.finished

    def write(tx: Transaction) -> None:
        writes.append(tx, table.row.id, game_id, [each.entry for each in log.after(table.version)])
        if table.present:
            # The newest entry says which game is on the table.
            note = entry(log.entry.version + 1, NOTE, to_json(PastGameChanged()))
            writes.append(tx, table.row.id, table.present[0], [note])
        if new_setup:
            seating = () if table.present else clockwise_order(position)
            writes.change_setup(tx, table.row.id, game_id, position.setup, seating)
        if new_result:
            results.save(tx, game_id, position, log.entry.at)

    tables.commit(write)
    table = replace(table, log=log)
    return table.with_stored_game(tables.db) if new_setup or new_result else table


def _check_room(before: Log, log: Log) -> None:
    """A game that is full can still be ended."""
    if log.move and brings_to_an_end(log.position):
        return
    if log.position.length > max(MOST_MOVES, before.position.length) and log.entry.kind != REDO:
        raise refusals.TooManyMoves(MOST_MOVES)
    if log.number > MOST_ENTRIES:
        raise refusals.TooManyEntries(MOST_ENTRIES)
