"""What a game's rules offer: pure functions over its frozen state."""

import zlib
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, TypeVar

from companion.engine.moves import Move, SeatMove, Step
from companion.engine.outcome import Outcome, Winning
from companion.engine.refusals import IllegalMove
from companion.engine.seats import SeatedState
from companion.engine.setup import Setup
from companion.engine.values import Value

S = TypeVar("S", bound=SeatedState[Any])
M = TypeVar("M", bound=Move)

#: The rule for each kind of move.
Rules = Mapping[type[Move], Callable[[S, Any], Step[S]]]


class Version(Value):
    """One edition of a game's rules. Once released it never changes, as stored games replay by it.

    A game adds a field for each ruling on which its versions differ.
    """

    defaults: Mapping[str, str]
    #: Whether a result leaves out whoever has had no turn, and an early end waits for their turn.
    turns_count: bool


def without_seats(state: SeatedState[Any], move: Move) -> Move:
    return move.renumbered([0] * len(state.players))


@dataclass(frozen=True, kw_only=True)
class Ruleset(Generic[S]):
    versions: Mapping[int, Version]
    #: How many can play at once.
    seats: range
    winning: Winning

    start: Callable[[Setup], S]
    #: Raises IllegalMove.
    apply: Callable[[S, Move], Step[S]]
    #: For each kind of move that play is made of, those that may be legal now. None is left out.
    candidates: Mapping[type[Move], Callable[[S], Iterable[Move]]]
    outcome: Callable[[S], Outcome]
    #: Whom the game is waiting for: one player, several who enter at once, or nobody in particular.
    up: Callable[[S], Sequence[int]]
    #: Raises IllegalMove unless one more person can sit down now.
    check_arrival: Callable[[S], None]
    #: What someone who reports this move has in mind. Usually the board supplies the seat.
    reported: Callable[[S, Move], Hashable] = without_seats

    #: Moves made by whoever is up, which a missed or doubled entry puts under the wrong seat.
    turn_moves: tuple[type[Move], ...] = ()
    #: Of several seats that could make such a move, the one that usually does.
    likely_seat: Callable[[S], int | None] = lambda state: None
    #: How many cards are waiting for their answer. An edit that adds one goes on to ask for it.
    unfinished: Callable[[S], int] = lambda state: 0
    #: Moves with only one answer, which go in just before this one when a person taps it.
    implied: Callable[[S, Move], Sequence[Move]] = lambda state, move: ()
    #: Raises BadSetup if the options leave no room for all who are in the game.
    check_room: Callable[[S], None] = lambda state: None
    #: Whether a move still counts although its phone had not seen these later entries.
    #: An entry that is not a move, such as an undo, is None.
    independent: Callable[[S, Move, Sequence[Move | None]], bool] = lambda *_: False
    #: Whether two moves have no bearing on each other; it is asked both ways round. Only taps on
    #: Companion's own pages pass over such entries, as other programs were promised a refusal.
    unrelated: Callable[[Move, Move], bool] = lambda one, other: False
    #: The moves that a rematch begins with, given the state that the last game ended in.
    carried_over: Callable[[S], Sequence[SeatMove]] = lambda state: ()

    @property
    def latest(self) -> int:
        """The version for new games."""
        return max(self.versions)

    def gist(self, state: S, move: Move) -> str:
        """A short code that is equal for two reports of one thing, such as a drawn Purrear."""
        return _code(self.reported(state, move))

    def allows(self, state: S, move: Move) -> bool:
        try:
            self.apply(state, move)
        except IllegalMove:
            return False
        return True

    def legal(self, state: S, kind: type[M]) -> Iterator[M]:
        """The legal moves of one kind. It is lazy, as whole markets come in millions."""
        moves = self.candidates[kind](state)
        return (move for move in moves if isinstance(move, kind) and self.allows(state, move))

    def legal_moves(self, state: S) -> Iterator[Move]:
        """Every legal move of play, which is all but corrections and changes to the table."""
        return (move for kind in self.candidates for move in self.legal(state, kind))


@lru_cache(maxsize=1024)
def _code(reported: Hashable) -> str:
    return f"{zlib.crc32(repr(reported).encode()):x}"
