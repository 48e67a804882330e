"""The one write path: check, commit, and only then answer and broadcast."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from gevent.threadpool import ThreadPool

from companion.engine.edits import Edit
from companion.engine.errors import IllegalMove, Refusal
from companion.engine.move import Move
from companion.engine.names import clean_name
from companion.engine.play import Play
from companion.engine.setup import Face
from companion.storage import reads, results, writes
from companion.storage.database import Database, StorageError
from companion.storage.rows import Entry, TableRow
from companion.storage.writes import Transaction
from companion.tables.live import Live, LiveTables
from companion.tables.log import EDIT, MOVE, NOTE, REDO, RESUME, START, UNDO, Step
from companion.tables.table import Table, load_game

T = TypeVar("T")
P = ParamSpec("P")


@dataclass(frozen=True)
class Sent:
    """What comes with a tap: the id that its phone made, and the version that it saw."""

    id: str | None = None
    seen: int | None = None


class Stale(Refusal):
    """The table moved on before the tap arrived."""

    def __init__(self, missed: Sequence[Step]) -> None:
        news = " ".join(["…"] * (len(missed) > 3) + [step.sentence for step in missed[-3:]])
        super().__init__(
            f"Someone was quicker, so your tap was not counted. {news}"
            if missed
            else "Your board was out of date, so your tap was not counted."
        )


def _write(
    change: Callable[Concatenate["Tables", Table, Sent, P], Table],
) -> Callable[Concatenate["Tables", Live, Sent, P], None]:
    """Make a change one at a time for its table, and once for its tap."""

    @wraps(change)
    def write(self: "Tables", live: Live, sent: Sent, /, *args: P.args, **kwargs: P.kwargs) -> None:
        with live.writing:
            if not (sent.id and reads.has_tap(self.db, live.table.row.id, sent.id)):
                live.publish(change(self, live.table, sent, *args, **kwargs))

    return write


class Tables:
    """For the greenlets of one thread."""

    def __init__(self, db: Database) -> None:
        self.db = db
        self._live = LiveTables()
        # Commits wait for the disk on a thread of their own, so streams and pages carry on.
        self._disk = ThreadPool(1)

    def close(self) -> None:
        self._disk.join()
        self._disk.kill()
        self.db.close()

    def open(self, token: str) -> Live | None:
        return self._live.get(token, self._load)

    def create(self, play: Play, clockwise: Sequence[str] = ()) -> TableRow:
        """A new table with this game on it, moves and all."""
        players = play.setup.players
        seating = clockwise or (players if play.game.clockwise else players[::-1])

        def write(tx: Transaction) -> TableRow:
            row = writes.add_table(tx)
            _add_game(tx, row, play, seating, _entry(1, START))
            return row

        return self._commit(write)

    @_write
    def enter(self, table: Table, sent: Sent, line: str) -> Table:
        move = Move.parse(line)
        if sent.seen is not None and table.opened <= sent.seen < table.version:
            missed = [step.move for step in table.since(sent.seen)]
            if table.play.game.independent(table.play.state, move, missed):
                sent = replace(sent, seen=None)
        return self._append(table, sent, MOVE, str(move))

    @_write
    def undo(self, table: Table, sent: Sent) -> Table:
        return self._append(table, sent, UNDO)

    @_write
    def redo(self, table: Table, sent: Sent) -> Table:
        return self._append(table, sent, REDO)

    @_write
    def edit(self, table: Table, sent: Sent, make: Callable[[Table], Edit]) -> Table:
        """`make` is called under the table's lock, so it sees the log that it edits."""
        _check_current(table, sent)
        return self._append(table, sent, EDIT, make(table).stored())

    @_write
    def start(self, table: Table, sent: Sent, play: Play, clockwise: Sequence[str]) -> Table:
        return self._start(table, sent, play, clockwise)

    @_write
    def rematch(self, table: Table, sent: Sent) -> Table:
        _check_current(table, sent)
        if not table.play.outcome.finished:
            raise IllegalMove("This game is not over yet.")
        return self._start(table, sent, table.play.rematch(), (), rematch_of=table.game.id)

    @_write
    def resume(self, table: Table, sent: Sent, game_id: int) -> Table:
        _check_current(table, sent)
        if game_id == table.game.id:
            return table
        load_game(self.db, table.row.id, game_id)
        entry = _entry(table.version + 1, RESUME, tap=sent.id)
        self._commit(lambda tx: writes.append(tx, table.row.id, game_id, [entry]))
        return Table.load(self.db, table.row)

    @_write
    def set_faces(self, table: Table, sent: Sent, kind: str, faces: Mapping[str, Face]) -> Table:
        text = "Cards were given new names or pictures."
        return self._note(
            table, sent, text, lambda tx: writes.set_faces(tx, table.row.id, kind, faces)
        )

    @_write
    def set_hints(self, table: Table, sent: Sent, on: bool) -> Table:
        text = f"Hints were switched {'on' if on else 'off'}."
        return self._note(table, sent, text, lambda tx: writes.set_hints(tx, table.row.id, on))

    @_write
    def rename(self, table: Table, sent: Sent, names: Mapping[int, str]) -> Table:
        old = reads.people(self.db, table.row.id)
        new = {person: names.get(person, name) for person, name in old.items()}
        for person, name in new.items():
            clean_name(name, [other for each, other in new.items() if each != person])
        text = " ".join(
            f"{old[each]} is now {new[each]}." for each in old if old[each] != new[each]
        )
        return self._note(table, sent, text, lambda tx: writes.rename(tx, new)) if text else table

    def _note(
        self, table: Table, sent: Sent, text: str, change: Callable[[Transaction], None]
    ) -> Table:
        """A change to the table rather than to its game. It is logged, but not undone."""
        entry = _entry(table.version + 1, NOTE, text, sent.id)

        def write(tx: Transaction) -> None:
            change(tx)
            writes.append(tx, table.row.id, table.game.id, [entry])

        self._commit(write)
        return Table.load(self.db, table.row)

    def _load(self, token: str) -> Table | None:
        row = reads.table_by_token(self.db, token)
        return Table.load(self.db, row) if row else None

    def _append(self, table: Table, sent: Sent, kind: str, text: str = "") -> Table:
        _check_current(table, sent)
        last = table.last.then(_entry(table.version + 1, kind, text, sent.id))
        outcome = last.play.outcome
        new_result = outcome.finished or table.play.outcome.finished

        def write(tx: Transaction) -> None:
            writes.append(tx, table.row.id, table.game.id, [last.entry])
            if new_result:
                results.save(tx, table.game.id, outcome, last.entry.at)

        self._commit(write)
        tally = results.tally(self.db, table.game.id) if new_result else table.tally
        return replace(table, last=last, tally=tally)

    def _start(
        self,
        table: Table,
        sent: Sent,
        play: Play,
        clockwise: Sequence[str],
        rematch_of: int | None = None,
    ) -> Table:
        first = _entry(table.version + 1, START, tap=sent.id)
        self._commit(lambda tx: _add_game(tx, table.row, play, clockwise, first, rematch_of))
        return Table.load(self.db, table.row)

    def _commit(self, write: Callable[[Transaction], T]) -> T:
        def run() -> T | StorageError:
            try:
                with self.db.transaction() as tx:
                    return write(tx)
            except StorageError as error:
                # Raised on the pool's thread, gevent would print it as a crash.
                return error

        result = self._disk.apply(run)
        if isinstance(result, StorageError):
            raise result
        return result


def _check_current(table: Table, sent: Sent) -> None:
    if sent.seen is not None and sent.seen != table.version:
        raise Stale(table.since(sent.seen))


def _entry(version: int, kind: str, text: str = "", tap: str | None = None) -> Entry:
    return Entry(version, kind, text, tap, datetime.now(UTC))


def _add_game(
    tx: Transaction,
    row: TableRow,
    play: Play,
    clockwise: Sequence[str],
    first: Entry,
    rematch_of: int | None = None,
) -> None:
    if clockwise:
        writes.seat_people(tx, row.id, clockwise)
    game_id = writes.add_game(tx, row.id, play.game.id, play.setup, first.at, rematch_of)
    moves = enumerate(play.moves, first.version + 1)
    writes.append(tx, row.id, game_id, [first, *(_entry(n, MOVE, str(m)) for n, m in moves)])
    results.save(tx, game_id, play.outcome, first.at)
