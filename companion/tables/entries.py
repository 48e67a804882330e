"""Making entries."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import TypeVar

from companion.engine.position import Position
from companion.engine.setup import Who
from companion.engine.values import Value
from companion.formats.origin import NO_ORIGIN, Origin
from companion.storage import copies, lineages, results, waiting, writes
from companion.storage.database import Transaction
from companion.storage.rows import Entry, to_json
from companion.storage.waiting import Arrival
from companion.tables.log import CARRIED, MOVE, NOTE
from companion.tables.notes import Arrived, Note
from companion.tables.refusals import PeopleChanged

T = TypeVar("T")


def entry(version: int, kind: str, text: str = "", tap: str | None = None) -> Entry:
    return Entry(version, kind, text, tap, datetime.now(UTC))


def note_entry(version: int, note: Note, tap: str | None = None) -> Entry:
    return entry(version, NOTE, to_json(note), tap)


def tell(tx: Transaction, table_id: int, note: Note, tap: str | None = None) -> None:
    """The table's log tells of a change that was not made to its game."""
    writes.add_note(tx, table_id, to_json(note), tap, datetime.now(UTC))


def clockwise_order(position: Position) -> tuple[Who, ...]:
    return _round_the_table(position, position.people_in_order)


def seating_with(position: Position, playing: Sequence[int], seated: Sequence[int]) -> list[int]:
    """The table's seating, clockwise, once those of these players who had no place have one."""
    first = () if set(playing) <= set(seated) else _round_the_table(position, playing)
    return [*first, *(person for person in seated if person not in first)]


def _round_the_table(position: Position, in_playing_order: Sequence[T]) -> tuple[T, ...]:
    return tuple(in_playing_order)[:: 1 if position.game.clockwise else -1]


class NewGame(Value):
    #: With the moves that it already has.
    position: Position
    #: Everyone at the table. If empty, the seating is left alone.
    clockwise: Sequence[Who] = ()
    origin: Origin = NO_ORIGIN
    #: The wins that make a champion of its run, or 0.
    match: int = 0
    #: Its moves are part of the start, as a rematch's are.
    carried: bool = False
    #: A game of the run that it goes on with.
    run: int | None = None
    #: Who is still waiting for a seat.
    waiting: Sequence[int] = ()

    def check_people(self, people: Mapping[int, str]) -> None:
        """One of them may have been merged or removed since they were chosen."""
        named = (*self.position.setup.people, *self.clockwise)
        if any(isinstance(who, int) and who not in people for who in named):
            raise PeopleChanged()


def add_game(tx: Transaction, table_id: int, new: NewGame, first: Entry) -> int:
    """To the table's history. The game in play stays the one that it is."""
    position, uid, date = new.position, new.origin.id, new.origin.date
    if new.clockwise:
        writes.seat_people(tx, table_id, new.clockwise)
    game_id = writes.add_game(
        tx, table_id, position.game.id, position.setup, first.at, new.run, uid, new.match
    )
    writes.fill_seats(tx, table_id, game_id, position.setup.people)
    entries, kind = [first], CARRIED if new.carried else MOVE
    for line in position.lines:
        entries.append(entry(entries[-1].version + 1, kind, line))
    for person in new.waiting:
        entries.append(note_entry(entries[-1].version + 1, Arrived(position.setup.name(person))))
        waiting.add(tx, game_id, Arrival(person, entries[-1].version))
    writes.append(tx, table_id, game_id, entries)
    lineages.game_has_had(tx, game_id, position.length)
    save_result(tx, game_id, position, first.at)
    if date:
        writes.set_date(tx, game_id, date)
    if new.origin.note:
        writes.set_note(tx, game_id, new.origin.note)
    return game_id


def save_result(tx: Transaction, game_id: int, position: Position, at: datetime) -> None:
    """The copies that are kept of a finished game, so that nothing has to replay it."""
    results.save(tx, game_id, position, at)
    copies.keep_moves(tx, game_id, position)


def start_game(tx: Transaction, table_id: int, new: NewGame, first: Entry) -> None:
    writes.put_in_play(tx, table_id, add_game(tx, table_id, new, first))
