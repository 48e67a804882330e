"""A game looked back on: what any game's review offers the command line and the page."""

from collections.abc import Sequence
from typing import Any, Protocol

from companion.engine.setup import Setup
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
    #: What followed from it, or how it is judged.
    note: str = ""
    #: For a choice, which is shown on the board before its move: that board's caption.
    question: str = ""


class Review(Protocol):
    """It is in the language of whoever reads it. A game's review.html shows the rest."""

    def relabelled(self, setup: Setup) -> "Review":
        """The same findings, with this setup's names and pictures. It costs nothing."""

    @property
    def headline(self) -> str: ...

    @property
    def fortunes(self) -> Sequence[Sequence[int]]:
        """For each seat, how it stood at the start and after each move."""

    @property
    def turning_points(self) -> Sequence[Remark]: ...

    @property
    def calls(self) -> Sequence[Remark]:
        """The choices that are worth a word."""

    def as_json(self) -> dict[str, Any]: ...

    def as_text(self) -> str: ...
