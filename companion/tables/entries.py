"""Making entries."""

from collections.abc import Sequence
from datetime import UTC, datetime

from companion.engine.position import Position
from companion.engine.values import Value
from companion.formats.origin import NO_ORIGIN, Origin
from companion.storage import results, writes
from companion.storage.rows import Entry, to_json
from companion.storage.writes import Transaction
from companion.tables.comings import names_in_order
from companion.tables.log import CARRIED, MOVE, NOTE
from companion.tables.notes import Arrived


def entry(version: int, kind: str, text: str = "", tap: str | None = None) -> Entry:
    return Entry(version, kind, text, tap, datetime.now(UTC))


def clockwise_order(position: Position, names: Sequence[str] = ()) -> tuple[str, ...]:
    """Of these names in playing order, or else of the game's own."""
    return tuple(names or names_in_order(position))[:: 1 if position.game.clockwise else -1]


def seating_with(position: Position, names: Sequence[str], seated: Sequence[str]) -> list[str]:
    """The table's seating, clockwise, once those of these players who had no place have one."""
    first = () if set(names) <= set(seated) else clockwise_order(position, names)
    return [*first, *(name for name in seated if name not in first)]


class NewGame(Value):
    #: With the moves that it already has.
    position: Position
    #: Everyone at the table. If empty, the seating is left alone.
    clockwise: Sequence[str] = ()
    origin: Origin = NO_ORIGIN
    #: The wins that make a champion of its run, or 0.
    match: int = 0
    #: Its moves are part of the start, as a rematch's are.
    carried: bool = False
    #: A game of the run that it goes on with.
    run: int | None = None
    #: Who is still waiting for a seat.
    waiting: Sequence[str] = ()


def add_game(tx: Transaction, table_id: int, new: NewGame, first: Entry) -> int:
    """To the table's history. The game in play stays the one that it is."""
    position, uid, date = new.position, new.origin.id, new.origin.date
    if new.clockwise:
        writes.seat_people(tx, table_id, new.clockwise)
    game_id = writes.add_game(
        tx, table_id, position.game.id, position.setup, first.at, new.run, uid, new.match
    )
    rest = [(CARRIED if new.carried else MOVE, line) for line in position.lines]
    rest += [(NOTE, to_json(Arrived(name))) for name in new.waiting]
    entries = (entry(version, *each) for version, each in enumerate(rest, first.version + 1))
    writes.append(tx, table_id, game_id, [first, *entries])
    results.save(tx, game_id, position, first.at)
    if date:
        writes.set_date(tx, game_id, date)
    if new.origin.note:
        writes.set_note(tx, game_id, new.origin.note)
    return game_id


def start_game(tx: Transaction, table_id: int, new: NewGame, first: Entry) -> None:
    writes.put_in_play(tx, table_id, add_game(tx, table_id, new, first))
