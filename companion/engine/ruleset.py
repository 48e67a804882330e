"""What a game's rules offer: pure functions over its frozen state."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from companion.engine.moves import Move, Step
from companion.engine.outcome import Outcome, Winning
from companion.engine.refusals import IllegalMove
from companion.engine.seats import SeatedState
from companion.engine.setup import Setup
from companion.engine.values import Value

S = TypeVar("S", bound=SeatedState[Any])

#: The rule for each kind of move.
Rules = Mapping[type[Move], Callable[[S, Any], Step[S]]]


class Version(Value):
    """One edition of a game's rules. Once released it never changes, as stored games replay by it.

    A game adds a field for each ruling on which its versions differ.
    """

    defaults: Mapping[str, str]


@dataclass(frozen=True, kw_only=True)
class Ruleset(Generic[S]):
    versions: Mapping[int, Version]
    seats: range
    winning: Winning

    #: Raises BadSetup.
    start: Callable[[Setup], S]
    #: Raises IllegalMove.
    apply: Callable[[S, Move], Step[S]]
    #: For each kind of move that play is made of, those that may be legal now. None is left out.
    candidates: Mapping[type[Move], Callable[[S], Iterable[Move]]]
    outcome: Callable[[S], Outcome]

    #: Moves made by whoever is up, which a missed or doubled entry puts under the wrong seat.
    turn_moves: tuple[type[Move], ...] = ()
    #: Whether a move still counts although its phone had not seen these later entries.
    #: An entry that is not a move, such as an undo, is None.
    independent: Callable[[S, Move, Sequence[Move | None]], bool] = lambda state, move, missed: (
        False
    )
    #: The moves that a rematch begins with, given the state that the last game ended in.
    carried_over: Callable[[S], Sequence[Move]] = lambda state: ()

    @property
    def latest(self) -> int:
        """The version for new games."""
        return max(self.versions)

    def allows(self, state: S, move: Move) -> bool:
        try:
            self.apply(state, move)
        except IllegalMove:
            return False
        return True

    def legal_moves(self, state: S, *kinds: type[Move]) -> Iterator[Move]:
        """The moves of play that are legal now: all of them, or those of these kinds.

        Corrections, leaving and ending are not moves of play. It is lazy, as some kinds, such as
        a whole market, come in millions.
        """
        for kind in kinds or self.candidates:
            yield from (move for move in self.candidates[kind](state) if self.allows(state, move))
