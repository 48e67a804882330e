"""A game's result as it would be written on paper: a row for each player."""

from collections.abc import Callable, Mapping, Sequence

from companion.engine.moves import Move
from companion.engine.values import Value

#: A row for each seat, and in it a number for each column. An empty cell is None, and a tick is 1.
Cells = Sequence[Sequence[int | None]]


class Column(Value):
    title: str
    #: What a cell can hold. With none, it is ticked or not.
    numbers: range | None = None


class Played(Value):
    """The options and the moves of a game that ends as a sheet says."""

    options: Mapping[str, str]
    moves: Sequence[Move]


class Sheet(Value):
    ask: str
    columns: tuple[Column, ...]
    #: Raises a Refusal if the cells make no result.
    read: Callable[[Cells], Played]
