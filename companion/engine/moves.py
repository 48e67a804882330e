"""What people report, and what the rules say came of it."""

from collections.abc import Sequence
from typing import Generic, Self, TypeVar

from companion.engine.values import Leaf, replace

S = TypeVar("S")


class Move(Leaf):
    """Something that happened at the table."""

    def renumbered(self, seats: Sequence[int]) -> Self:
        """The same move by the same people, given each old seat's new number."""
        return self


class SeatMove(Move):
    """A move by or about one player. Seats count from 0."""

    seat: int

    def renumbered(self, seats: Sequence[int]) -> Self:
        return replace(self, seat=seats[self.seat])


class RoundMove(SeatMove):
    """A move that names its round, which need not be the one being played."""

    round: int


class GroupMove(Move):
    """A move that names several players."""

    seats: tuple[int, ...]

    def renumbered(self, seats: Sequence[int]) -> Self:
        return replace(self, seats=tuple(seats[seat] for seat in self.seats))


class Correction(Move):
    """Says what the table really shows."""


class Event(Leaf):
    """Something that a move brought about, with the facts needed to tell it."""


class Step(Generic[S]):
    """What a rule gives: the next state, and the events that led to it."""

    __slots__ = ("events", "state")

    def __init__(self, state: S, *events: Event) -> None:
        self.state, self.events = state, events


def seat_of(move: Move | None) -> int | None:
    return move.seat if isinstance(move, SeatMove) else None
