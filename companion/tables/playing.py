"""Changes to the game being played: moves, edits, undo and redo."""

from collections.abc import Callable
from dataclasses import replace

from companion.engine.edits import Edit
from companion.engine.errors import Refusal
from companion.engine.move import Move
from companion.engine.record import MOST_ENTRIES
from companion.storage import results, writes
from companion.storage.writes import Transaction
from companion.tables.entries import entry
from companion.tables.log import EDIT, MOVE, REDO, UNDO
from companion.tables.service import Sent, Tables, change
from companion.tables.table import Table

# Each edit keeps a second state for every move after it, so this bounds a game's memory.
MOST_RECHECKED = 20_000


@change
def enter(tables: Tables, table: Table, sent: Sent, line: str) -> Table:
    move = Move.parse(line)
    if sent.seen is not None and table.opened <= sent.seen < table.version:
        missed = [step.move for step in table.since(sent.seen)]
        if table.play.game.independent(table.play.state, move, missed):
            sent = replace(sent, seen=None)
    return _append(tables, table, sent, MOVE, str(move))


@change
def undo(tables: Tables, table: Table, sent: Sent) -> Table:
    return _append(tables, table, sent, UNDO)


@change
def redo(tables: Tables, table: Table, sent: Sent) -> Table:
    return _append(tables, table, sent, REDO)


@change
def edit(tables: Tables, table: Table, sent: Sent, make: Callable[[Table], Edit]) -> Table:
    """`make` is called under the table's lock, so it sees the log that it edits."""
    sent.check_current(table)
    if table.last.rechecked > MOST_RECHECKED:
        raise Refusal(
            "This game has been edited as often as it can be. Correct the present instead."
        )
    return _append(tables, table, sent, EDIT, make(table).stored())


def _append(tables: Tables, table: Table, sent: Sent, kind: str, text: str = "") -> Table:
    table.check_readable()
    sent.check_current(table)
    if table.last.number >= MOST_ENTRIES:
        raise Refusal(
            f"A game holds {MOST_ENTRIES:,} entries at most. "
            "To carry on, download its record and import it, which leaves out the undos."
        )
    last = table.last.then(entry(table.version + 1, kind, text, sent.id))
    outcome = last.play.outcome
    new_result = outcome.finished or table.game.finished

    def write(tx: Transaction) -> None:
        writes.append(tx, table.row.id, table.game.id, [last.entry])
        if new_result:
            results.save(tx, table.game.id, outcome, last.entry.at)

    tables.commit(write)
    table = replace(table, last=last)
    return table.with_result(tables.db) if new_result else table
