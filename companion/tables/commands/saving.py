"""Adding entries to a game, with all that is stored beside them."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine import values
from companion.engine.edits import Trial
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.formats.record import MOST_MOVES, brings_to_an_end
from companion.storage import phones, reads, results, writes
from companion.storage.database import Transaction
from companion.tables import refusals
from companion.tables.entries import clockwise_order
from companion.tables.loading import load_game, refreshed
from companion.tables.log import REDO, Log
from companion.tables.store import Tables
from companion.tables.stored_edits import write_edit
from companion.tables.table import Table

# More than the moves, so that a game with as many as it can hold can still be undone and edited.
MOST_ENTRIES = 2 * MOST_MOVES
# Each edit keeps a second state for every move after it, so this bounds a game's memory.
MOST_RECHECKED = 20_000


def may_edit(log: Log) -> bool:
    return log.rechecked <= MOST_RECHECKED


def edit_text(tables: Tables, table: Table, trial: Trial) -> str:
    players = trial.result().setup.players
    if not set(players) <= set(table.position.setup.players):
        # The entry names a newcomer by id, so they have to be known first.
        tables.commit(lambda tx: writes.identify(tx, table.row.id, players))
    return write_edit(trial.edit, reads.people(tables.db, table.row.id))


def save(tables: Tables, table: Table, log: Log, duties: Sequence[phones.Phone] = ()) -> Table:
    """`duties` are the phones whose duty or owner changes with these entries."""
    _check_room(table.log, log)
    position, game_id = log.position, table.game.id
    new_setup = _differs(table.position, position)
    new_result = position.state.finished or table.game.finished

    def write(tx: Transaction) -> None:
        writes.append(tx, table.row.id, game_id, [each.entry for each in log.after(table.version)])
        if duties:
            phones.save(tx, table.row.id, duties)
        if new_setup:
            seating = clockwise_order(position) if table.in_play else ()
            in_force = values.replace(position.setup, options=position.options)
            writes.change_setup(tx, table.row.id, game_id, in_force, seating)
        if new_result:
            results.save(tx, game_id, position, log.entry.at)

    tables.commit(write)
    arrangement = table.arrangement.with_phones(duties)
    table = replace(table, version=log.entry.version, log=log, arrangement=arrangement)
    if not (new_setup or new_result):
        return table
    table = refreshed(tables.db, table)
    if table.game.setup.players != position.setup.players:
        # Someone was seated as "mira", whom the group knows as Mira.
        return load_game(tables.db, table.row, game_id).readable()
    return table


def _differs(old: Position, new: Position) -> bool:
    """In what the table remembers for its next setup: the people, their order and the options."""
    return old.setup is not new.setup or (old.order, old.options) != (new.order, new.options)


def _check_room(before: Log, log: Log) -> None:
    """A game that is full can still be ended."""
    too_long = log.position.length > max(MOST_MOVES, before.position.length)
    if too_long and log.entry.kind != REDO:
        refusal: Refusal = refusals.TooManyMoves(MOST_MOVES)
    elif log.number > MOST_ENTRIES:
        refusal = refusals.TooManyEntries(MOST_ENTRIES)
    else:
        return
    if not (log.cause.move and brings_to_an_end(log.cause.position)):
        raise refusal
