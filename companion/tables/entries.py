"""Making entries."""

from collections.abc import Sequence
from datetime import UTC, datetime

from companion.engine.play import Play
from companion.storage import results, writes
from companion.storage.rows import Entry
from companion.storage.writes import Transaction
from companion.tables.log import MOVE


def entry(version: int, kind: str, text: str = "", tap: str | None = None) -> Entry:
    return Entry(version, kind, text, tap, datetime.now(UTC))


def clockwise_order(play: Play) -> tuple[str, ...]:
    return play.setup.players[:: 1 if play.game.clockwise else -1]


def add_game(
    tx: Transaction,
    table_id: int,
    play: Play,
    clockwise: Sequence[str],
    first: Entry,
    rematch_of: int | None = None,
) -> None:
    """With the moves that it already has. An empty `clockwise` leaves the seating alone."""
    if clockwise:
        writes.seat_people(tx, table_id, clockwise)
    game_id = writes.add_game(tx, table_id, play.game.id, play.setup, first.at, rematch_of)
    moves = enumerate(play.moves, first.version + 1)
    writes.append(tx, table_id, game_id, [first, *(entry(n, MOVE, str(m)) for n, m in moves)])
    results.save(tx, game_id, play.outcome, first.at)
