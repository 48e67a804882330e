"""The questions that a game's rules raise at the table. Each is answered with yes or no."""

from collections.abc import Mapping
from enum import StrEnum
from types import MappingProxyType

from companion.engine.values import Value


class Source(StrEnum):
    RULEBOOK = "rulebook"
    #: The rulebook is silent, and Companion has decided.
    RULING = "ruling"
    HOUSE_RULE = "house-rule"


class Answer(Value):
    yes: bool
    why: str
    #: The options under which it holds.
    when: Mapping[str, str] = MappingProxyType({})


class Question(Value, kw_only=True):
    """Its words are translated when they are shown."""

    id: str
    icon: str
    text: str
    source: Source
    answers: tuple[Answer, ...]
    #: It comes first while one of these topics is on the table.
    about: tuple[str, ...] = ()

    def answer(self, options: Mapping[str, str]) -> Answer | None:
        """None if it does not arise under these options."""
        return next((each for each in self.answers if each.when.items() <= options.items()), None)


def yes(why: str, when: Mapping[str, str] = MappingProxyType({})) -> Answer:
    return Answer(True, why, when)


def no(why: str, when: Mapping[str, str] = MappingProxyType({})) -> Answer:
    return Answer(False, why, when)
