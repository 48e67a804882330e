"""What a tap knew of the table, and whether it still counts."""

from collections.abc import Callable, Sequence

from companion.engine.moves import Move, seat_of
from companion.engine.refusals import Refusal
from companion.engine.values import Value
from companion.tables.log import NOTE, Log, with_taps
from companion.tables.table import Table


class Stale(Refusal):
    """The table moved on before the tap arrived."""

    missed: Sequence[Log]


class DoneAlready(Refusal):
    """Another tap has done that very thing. To the person, that is a success."""

    #: That tap's id.
    twin: str


class TapStamp(Value):
    """The id that a phone made for a tap, and the version that it saw."""

    id: str | None = None
    seen: int | None = None
    #: That version's `Entry.mark`. Companion's own pages send it, and other programs do not.
    mark: str | None = None
    #: The ids of taps that the sender knew of, although the board that it saw did not show them.
    follows: frozenset[str] = frozenset()
    #: The game that it was made on, if that was opened on its own. Otherwise, the one in play.
    game: int | None = None

    def check(
        self, table: Table, move: Move | None = None, same: Callable[[Log], bool] | None = None
    ) -> None:
        """Raises if something that the sender did not know of conflicts with the tap.

        For a tap that is no move, `same` tells an entry that does what it would do.
        """
        if self.seen is None:
            return
        saw, missed = table.log_at(self.seen), table.since(self.seen)
        if not saw:
            raise Stale(missed)
        if self.mark is None:
            if missed and not _independent(table, saw, move, missed):
                raise Stale(missed)
            return
        # After a backup is restored, the same version can be another entry.
        if self.mark != saw.entry.mark:
            raise Stale([])
        unknown = [each for each in with_taps(reversed(missed)) if each[1] not in self.follows]
        for log, tap in reversed(unknown):
            is_same = same(log) if same else move and log.move == move
            if is_same and _stands(table, log):
                raise DoneAlready(tap)
            conflicts = _bears_on(move, log) and not _independent(table, saw, move, [log])
            if conflicts or _reverses(move, log):
                raise Stale([each for each, _ in reversed(unknown) if _bears_on(move, each)])


def _stands(table: Table, log: Log) -> bool:
    """It has not been undone or edited away."""
    parts = (each.position for each in table.since(log.entry.version - 1) if each.cause is log)
    return any(table.position.at(position.length) is position for position in parts)


def _reverses(move: Move | None, log: Log) -> bool:
    """Such as taking back a fruit that the sender did not know had been laid."""
    if not (move and log.move and seat_of(move) == seat_of(log.move)):
        return False
    reported, state = log.position.game.rules.reported, log.position.state
    return reported(state, move) == reported(state, log.move)


def _bears_on(move: Move | None, log: Log) -> bool:
    unrelated = log.position.game.rules.unrelated
    if move and log.move and (unrelated(move, log.move) or unrelated(log.move, move)):
        return False
    return log.entry.kind != NOTE


def _independent(table: Table, saw: Log, move: Move | None, missed: Sequence[Log]) -> bool:
    now = table.position
    # With a new setup, the move's seat may be someone else's.
    if not move or now.setup is not saw.position.setup:
        return False
    return now.game.rules.independent(now.state, move, [log.move for log in missed])
