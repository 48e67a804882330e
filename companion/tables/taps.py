"""What a tap knew of the table, and whether it still counts."""

from collections.abc import Sequence

from companion.engine.moves import Move
from companion.engine.refusals import Refusal
from companion.engine.values import Value
from companion.tables.log import NOTE, Log
from companion.tables.table import Table


class Stale(Refusal):
    """The table moved on before the tap arrived."""

    missed: Sequence[Log]


class TapStamp(Value):
    """The id that a phone made for a tap, and the version that it saw."""

    id: str | None = None
    seen: int | None = None
    #: That version's `Entry.mark`. Companion's own pages send it, and other programs do not.
    mark: str | None = None
    #: The ids of the phone's earlier taps, which the board that it saw did not show yet.
    follows: frozenset[str] = frozenset()

    def check(self, table: Table, move: Move | None = None) -> None:
        """Raises Stale if something that the sender did not know of conflicts with the tap."""
        if self.seen is None:
            return
        saw, missed = table.log_at(self.seen), table.since(self.seen)
        if not saw:
            raise Stale(missed)
        if self.mark is not None:
            # After a backup is restored, the same version can be another entry.
            if self.mark != saw.entry.mark:
                raise Stale([])
            missed = [log for log in missed if self._matters(log, move)]
        if missed and not (move and _independent(table, saw, move, missed)):
            raise Stale(missed)

    def _matters(self, log: Log, move: Move | None) -> bool:
        unrelated = log.position.game.rules.unrelated
        if move and log.move and (unrelated(move, log.move) or unrelated(log.move, move)):
            return False
        return log.entry.kind != NOTE and log.entry.tap not in self.follows


def _independent(table: Table, saw: Log, move: Move, missed: Sequence[Log]) -> bool:
    # With a new setup, the move's seat may be someone else's.
    now = table.position
    moves = [log.move for log in missed]
    return now.setup is saw.position.setup and now.game.rules.independent(now.state, move, moves)
