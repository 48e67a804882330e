"""Ways to say no. A refusal carries facts, and the messages put it into words."""

from dataclasses import dataclass
from typing import dataclass_transform


@dataclass_transform()
class Refusal(Exception):
    """Something a person entered cannot be accepted. A subclass's annotations are its facts."""

    def __init_subclass__(cls) -> None:
        dataclass(cls)


class IllegalMove(Refusal):
    """The move is well formed, but the rules do not allow it now."""


class BadSetup(Refusal):
    """The players or options do not make a game."""
