"""What a game's rules offer: pure functions over its frozen state."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from companion.engine.moves import Move, SeatMove, Step
from companion.engine.outcome import Outcome, Winning
from companion.engine.refusals import IllegalMove
from companion.engine.roles import NamedFact, Role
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
    #: The moves that only one phone may enter, and what the others report: see engine/roles.py.
    next_things: tuple[type[Move], ...]
    fact: Callable[[Move], NamedFact | None]

    #: Moves made by whoever is up, which a missed or doubled entry puts under the wrong seat.
    turn_moves: tuple[type[Move], ...] = ()
    #: Of several seats that could make such a move, the one that usually does.
    likely_seat: Callable[[S], int | None] = lambda state: None
    #: How many cards are waiting for their answer. An edit that adds one goes on to ask for it.
    unfinished: Callable[[S], int] = lambda state: 0
    #: Who says which player has to answer, as the player of a Draw does.
    chooser: Callable[[S], int | None] = lambda state: None
    #: Moves with only one answer, which go in just before this one when a phone taps it.
    implied: Callable[[S, Move, Role], Sequence[Move]] = lambda state, move, role: ()
    #: Raises BadSetup if the options leave no room for all who are in the game.
    check_room: Callable[[S], None] = lambda state: None
    #: Whether a move still counts although its phone had not seen these later entries.
    #: An entry that is not a move, such as an undo, is None.
    independent: Callable[[S, Move, Sequence[Move | None]], bool] = lambda *_: False
    #: Whether a move means the same although its phone had not seen this other one. Only taps on
    #: Companion's own pages pass over such entries, as other programs were promised a refusal.
    unaffected: Callable[[S, Move, Move], bool] = lambda *_: False
    #: The moves that a rematch begins with, given the state that the last game ended in.
    carried_over: Callable[[S], Sequence[SeatMove]] = lambda state: ()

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

    def legal(self, state: S, kind: type[M]) -> Iterator[M]:
        """The legal moves of one kind. It is lazy, as whole markets come in millions."""
        moves = self.candidates[kind](state)
        return (move for move in moves if isinstance(move, kind) and self.allows(state, move))

    def legal_moves(self, state: S) -> Iterator[Move]:
        """Every legal move of play, which is all but corrections and changes to the table."""
        return (move for kind in self.candidates for move in self.legal(state, kind))
