"""A line, `[SEAT] VERB ARGUMENTS`, split into words; and readers for those words.

A reader's `complaint` is the message for a word that it cannot read.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager

from companion.engine.refusals import Refusal
from companion.engine.values import Value
from companion.language import N_, _, one_of, quoted

#: The verb of every correction.
FIX = "fix"

_NUMBER = re.compile(r"-?[0-9]{1,9}")
_JOINER = re.compile(r" ?([=,|]) ?")


class Malformed(Refusal):
    """Text that cannot be read, whatever the state of the game."""

    sentence: str


class UnknownVerb(Malformed):
    """A line whose verb is none of the game's."""


class BadRecord(Refusal):
    line: int
    reason: Refusal


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """Blames a refusal on that line of a record."""
    try:
        yield
    except BadRecord:
        raise
    except Refusal as refusal:
        raise BadRecord(number, refusal) from None


class Line(Value):
    """A whole move, or a draft of one. Seats count from 0 here, and from 1 in the text."""

    seat: int | None
    verb: str
    args: tuple[str, ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Line":
        if len(text.strip().splitlines()) > 1:
            raise Malformed(_("A move is a single line."))
        words = _JOINER.sub(r"\1", " ".join(text.lower().split())).split()
        seat = read_seat(words.pop(0)) if words and _NUMBER.fullmatch(words[0]) else None
        if not words:
            raise Malformed(_("The move does not say what happened."))
        return cls(seat, words[0], tuple(words[1:]))

    @property
    def topic(self) -> str:
        """The verb; for a correction, with what it corrects, as in "fix hand"."""
        return " ".join((FIX, *self.args[:1])) if self.verb == FIX else self.verb

    @property
    def details(self) -> tuple[str, ...]:
        """The words after the topic."""
        return self.args[1:] if self.verb == FIX else self.args

    def __str__(self) -> str:
        return line(self.seat, self.verb, *self.args)


def line(seat: int | None, verb: str, *args: object) -> str:
    return " ".join(map(str, (verb, *args) if seat is None else (seat + 1, verb, *args)))


def check_no_comment(text: str) -> None:
    if "#" in text.split():
        raise Malformed(_('A comment needs a line of its own, which begins with "#".'))


def read_word(word: str, known: Collection[str], complaint: str, **facts: object) -> str:
    if word not in known:
        raise Malformed(_(complaint, word=quoted(word), known=one_of(known), **facts))
    return word


def read_number(word: str, least: int, most: int, complaint: str, **facts: object) -> int:
    if not (_NUMBER.fullmatch(word) and least <= int(word) <= most):
        raise Malformed(_(complaint, word=quoted(word), least=least, most=most, **facts))
    return int(word)


def read_seat(word: str) -> int:
    """The rules say whether the game has that seat."""
    if not _NUMBER.fullmatch(word):
        raise Malformed(_("{word} is not the number of a seat.", word=quoted(word)))
    return int(word) - 1


def read_pairs(args: Iterable[str], example: str) -> dict[str, str]:
    pairs = {}
    for arg in args:
        key, equals, value = arg.partition("=")
        if not equals:
            complaint = N_('{word} needs an equals sign, as in "{example}".')
            raise Malformed(_(complaint, word=quoted(arg), example=example))
        if key in pairs:
            raise Malformed(_("{word} is there twice. Name each only once.", word=quoted(key)))
        pairs[key] = value
    return pairs


def read_counts(args: Iterable[str], known: Iterable[str], most: int) -> dict[str, int]:
    """Arguments such as `pear=2`. What is not named is left out."""
    kinds = tuple(known)
    no_card = N_("{word} is not a card that belongs here. Use {known}.")
    no_count = N_("A count must be a number from {least} to {most}, not {word}.")
    return {
        read_word(key, kinds, no_card): read_number(value, 0, most, no_count)
        for key, value in read_pairs(args, f"{kinds[0]}=2").items()
    }


def write_counts(counts: Mapping[str, int]) -> list[str]:
    return [f"{key}={count}" for key, count in counts.items()]
