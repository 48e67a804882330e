"""Making entries."""

from collections.abc import Sequence
from datetime import UTC, datetime

from companion.engine.position import Position
from companion.storage import results, writes
from companion.storage.rows import Entry
from companion.storage.writes import Transaction
from companion.tables.log import CARRIED, MOVE


def entry(version: int, kind: str, text: str = "", tap: str | None = None) -> Entry:
    return Entry(version, kind, text, tap, datetime.now(UTC))


def clockwise_order(position: Position) -> tuple[str, ...]:
    return position.setup.players[:: 1 if position.game.clockwise else -1]


def add_game(
    tx: Transaction,
    table_id: int,
    position: Position,
    clockwise: Sequence[str],
    first: Entry,
    rematch_of: int | None = None,
) -> None:
    """With the moves that it already has. An empty `clockwise` leaves the seating alone."""
    if clockwise:
        writes.seat_people(tx, table_id, clockwise)
    game_id = writes.add_game(tx, table_id, position.game.id, position.setup, first.at, rematch_of)
    moves, kind = enumerate(position.lines, first.version + 1), CARRIED if rematch_of else MOVE
    writes.append(tx, table_id, game_id, [first, *(entry(n, kind, line) for n, line in moves)])
    results.save(tx, game_id, position, first.at)
