"""A game's result as it would be written on paper: a row for each seat."""

from collections.abc import Callable, Mapping, Sequence

from companion.engine.moves import Move
from companion.engine.values import Value


class Column(Value):
    """With neither numbers nor choices, a cell is ticked or not."""

    title: str
    numbers: range | None = None
    choices: tuple[str, ...] = ()


class Filled(Value):
    #: For each seat, its cells. An empty one is None, a tick is 1, and a choice is its index.
    rows: Sequence[Sequence[int | None]]
    #: The indexes of what was ticked under the rows.
    ticked: Sequence[int] = ()


class Unfilled(Exception):
    """A cell is empty that must not be."""

    def __init__(self, message: str, seat: int, column: int) -> None:
        super().__init__(message)
        self.seat, self.column = seat, column


class Outline(Value):
    """The options and the moves of a game that ends as a sheet says."""

    options: Mapping[str, str]
    moves: Sequence[Move]


class Sheet(Value):
    ask: str
    columns: tuple[Column, ...]
    #: Raises Unfilled or a Refusal if the cells make no result.
    read: Callable[[Filled], Outline]
    #: Where a game has several sheets, what this one is for.
    title: str = ""
    #: If it is fewer than the game's.
    most_seats: int | None = None
    #: One person plays every seat.
    solo: bool = False
    #: A question for the whole table. Any of its choices can be ticked.
    under: Column | None = None
