"""A game looked back on: what any game's review offers the command line and the page."""

from collections.abc import Sequence
from typing import Any, Protocol

from companion.engine.values import Value


class Remark(Value):
    """A few words about one move."""

    #: Its place among the game's moves, from 1.
    move: int
    round: int
    seat: int
    icon: str
    title: str
    text: str


class Review(Protocol):
    """A game's review.html shows the rest of it."""

    @property
    def headline(self) -> str: ...

    @property
    def fortunes(self) -> Sequence[Sequence[int]]:
        """For each seat, how it stood at the start and after each move."""

    @property
    def turning_points(self) -> Sequence[Remark]: ...

    def as_json(self) -> dict[str, Any]: ...

    def as_text(self) -> str: ...
