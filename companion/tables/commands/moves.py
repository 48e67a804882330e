"""Changes to the game being played: moves, edits, undo and redo."""

from dataclasses import replace

from companion.engine.edits import Edit, Trial, try_edit
from companion.engine.values import Value
from companion.formats.record import MOST_ENTRIES
from companion.storage import results, writes
from companion.storage.rows import Entry, to_json
from companion.storage.writes import Transaction
from companion.tables import refusals
from companion.tables.commands.command import TapStamp, command
from companion.tables.entries import entry
from companion.tables.log import EDIT, MOVE, REDO, UNDO, Log
from companion.tables.store import Tables
from companion.tables.table import Table

# Each edit keeps a second state for every move after it, so this bounds a game's memory.
MOST_RECHECKED = 20_000


class EditRequest(Value):
    edit: Edit
    #: The version at which the edit's places were counted.
    began: int
    shift: bool = False

    @property
    def empty(self) -> bool:
        return not (self.edit.remove or self.edit.insert)

    def try_on(self, table: Table) -> Trial:
        rewritten = any(log.entry.kind in (EDIT, UNDO, REDO) for log in table.since(self.began))
        if self.began < table.opened or rewritten:
            raise refusals.EditOvertaken()
        return try_edit(table.position, self.edit, self.shift)


@command
def enter(tables: Tables, table: Table, tap: TapStamp, text: str) -> Table:
    table.check_readable()
    game = table.position.game
    move, line = game.notation.read(text)
    if tap.seen is not None and table.opened <= tap.seen < table.version:
        missed = [log.move for log in table.since(tap.seen)]
        if game.rules.independent(table.position.state, move, missed):
            tap = TapStamp(tap.id)
    return _save(tables, table, table.log.then_move(_next(table, tap, MOVE, line), move, line))


@command
def undo(tables: Tables, table: Table, tap: TapStamp) -> Table:
    return _save(tables, table, table.log.then(_next(table, tap, UNDO)))


@command
def redo(tables: Tables, table: Table, tap: TapStamp) -> Table:
    return _save(tables, table, table.log.then(_next(table, tap, REDO)))


@command
def edit(tables: Tables, table: Table, tap: TapStamp, request: EditRequest) -> Table:
    tap.check_current(table)
    if table.log.rechecked > MOST_RECHECKED:
        raise refusals.TooManyEdits()
    if request.empty:
        raise refusals.EmptyEdit()
    text = to_json(request.try_on(table).edit)
    return _save(tables, table, table.log.then(_next(table, tap, EDIT, text)))


def _next(table: Table, tap: TapStamp, kind: str, text: str = "") -> Entry:
    table.check_readable()
    tap.check_current(table)
    if table.log.number >= MOST_ENTRIES:
        raise refusals.GameIsFull(MOST_ENTRIES)
    return entry(table.version + 1, kind, text, tap.id)


def _save(tables: Tables, table: Table, log: Log) -> Table:
    new_result = log.position.state.finished or table.game.finished

    def write(tx: Transaction) -> None:
        writes.append(tx, table.row.id, table.game.id, [log.entry])
        if new_result:
            results.save(tx, table.game.id, log.position, log.entry.at)

    tables.commit(write)
    table = replace(table, log=log)
    return table.with_result(tables.db) if new_result else table
