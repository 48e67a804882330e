"""Adding entries to a game, with all that is stored beside them."""

from collections.abc import Callable

from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.values import replace
from companion.formats.record import MOST_MOVES, brings_to_an_end
from companion.storage import lineages, nights, writes
from companion.storage.database import Transaction
from companion.tables import refusals
from companion.tables.commands.runner import Writes
from companion.tables.entries import clockwise_order, save_result
from companion.tables.log import REDO, Log
from companion.tables.table import Table

# More than the moves, so that a game with as many as it can hold can still be undone and edited.
MOST_ENTRIES = 2 * MOST_MOVES
# Each edit keeps a second state for every move after it, so this bounds a game's memory.
MOST_RECHECKED = 20_000


def may_edit(log: Log) -> bool:
    return log.rechecked <= MOST_RECHECKED


def appending(
    table: Table, log: Log, beside: Callable[[Transaction], None] | None = None
) -> Writes[None]:
    """The entries that `log` has more than the table's, and what else they change."""
    _check_room(table.log, log)
    position, table_id, game_id = log.position, table.row.id, table.game.id
    entries = [each.entry for each in log.after(table.version)]
    new_setup = _differs(table.position, position)
    new_result = position.state.finished or table.game.finished

    def write(tx: Transaction) -> None:
        writes.append(tx, table_id, game_id, entries)
        if position is not table.position:
            lineages.game_changed(tx, game_id)
            lineages.game_has_had(tx, game_id, position.length)
        if new_setup:
            seating = clockwise_order(position) if table.in_play else ()
            in_force = replace(position.setup, options=position.options)
            writes.change_setup(tx, table_id, game_id, in_force, seating)
        if new_result:
            save_result(tx, game_id, position, log.entry.at)
        if table.in_play and table.game.in_tournament:
            _tell_the_night(tx, table, position)
        if beside:
            beside(tx)

    only_entries = table.in_play and not (new_setup or new_result or beside)
    return Writes(write, log if only_entries else None)


def _tell_the_night(tx: Transaction, table: Table, position: Position) -> None:
    """Who has come to the table, and who has gone."""
    before, now = table.position.present, position.present
    for person in writes.identify(tx, table.row.id, [who for who in now if who not in before]):
        nights.came(tx, table.game.id, person)
    for who in set(before) - set(now):
        nights.went(tx, table.game.id, int(who))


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
