"""Ways to say no. A refusal carries facts, and the messages put it into words."""

from dataclasses import dataclass
from typing import Any, Self, dataclass_transform


@dataclass_transform()
class Refusal(Exception):
    """Something a person entered cannot be accepted. A subclass's annotations are its facts."""

    def __new__(cls, *facts: Any, **named: Any) -> Self:
        # At first use: making every kind a dataclass would be a sixth of a phone's imports.
        for kind in reversed(cls.__mro__[: cls.__mro__.index(Refusal)]):
            if "__dataclass_fields__" not in vars(kind):
                dataclass(kind)
        return super().__new__(cls, *facts)


class IllegalMove(Refusal):
    """The move is well formed, but the rules do not allow it now."""


class BadSetup(Refusal):
    """The players or options do not make a game."""
