"""A move line, `[SEAT] VERB ARGUMENTS`, and readers for its parts."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from companion.engine.errors import MalformedMove
from companion.engine.words import counted, listing, quoted

T = TypeVar("T")
#: Takes a state, the seat (0 where the move names none) and the arguments; gives the next state.
Rule = Callable[[T, int, Sequence[str]], T]
_NUMBER = re.compile(r"-?[0-9]{1,9}")
_JOINER = re.compile(r" ?([=,|]) ?")


@dataclass(frozen=True, slots=True)
class Move:
    """Seats count from 0 here, and from 1 in the text."""

    seat: int | None
    verb: str
    args: tuple[str, ...] = ()

    @classmethod
    def parse(cls, line: str) -> "Move":
        if len(line.strip().splitlines()) > 1:
            raise MalformedMove("A move is a single line.")
        words = _JOINER.sub(r"\1", " ".join(line.lower().split())).split()
        seat = int(words.pop(0)) - 1 if words and _NUMBER.fullmatch(words[0]) else None
        if not words:
            raise MalformedMove("The move does not say what happened.")
        return cls(seat, words[0], tuple(words[1:]))

    @property
    def topic(self) -> str:
        """The verb; for a correction, with what it corrects, as in "fix hand"."""
        return " ".join(("fix", *self.args[:1])) if self.verb == "fix" else self.verb

    def __str__(self) -> str:
        return line(self.seat, self.verb, *self.args)


def line(seat: int | None, verb: str, *args: object) -> str:
    return " ".join(map(str, (verb, *args) if seat is None else (seat + 1, verb, *args)))


@dataclass(frozen=True)
class Form:
    """How a verb is written: an example, and how many arguments it takes."""

    example: str
    least: int = 0
    most: int | None = None

    def check(self, move: Move, seats: int) -> None:
        seated = self.example[0].isdigit()
        most = self.least if self.most is None else self.most
        if seated != (move.seat is not None) or not self.least <= len(move.args) <= most:
            raise MalformedMove(f'Write {quoted(move.verb)} like this: "{self.example}".')
        if move.seat is not None:
            read_seat(str(move.seat + 1), seats)


Verbs = Mapping[str, tuple[Form, Rule[T]]]


def read_verb(move: Move, verbs: Verbs[T], seats: int) -> Callable[[T], T]:
    """Check the move's shape, and give its rule with the seat and arguments filled in."""
    if move.topic not in verbs:
        read_word(
            move.verb, dict.fromkeys(verb.split()[0] for verb in verbs), "a move in this game"
        )
        read_word(move.topic, [verb for verb in verbs if " " in verb], "a correction")
    form, rule = verbs[move.topic]
    move = Move(move.seat, move.topic, move.args[move.verb == "fix" :])
    form.check(move, seats)
    return lambda state: rule(state, move.seat or 0, move.args)


def read_word(word: str, known: Collection[str], what: str) -> str:
    if word not in known:
        raise MalformedMove(f"{quoted(word)} is not {what}. Use {listing(known, 'or')}.")
    return word


def read_number(word: str, least: int, most: int, what: str) -> int:
    if not (_NUMBER.fullmatch(word) and least <= int(word) <= most):
        raise MalformedMove(f"{what} must be a number from {least} to {most}, not {quoted(word)}.")
    return int(word)


def read_seat(word: str, seats: int) -> int:
    if not (_NUMBER.fullmatch(word) and 1 <= int(word) <= seats):
        raise MalformedMove(f"There is no seat {quoted(word)}: there are {counted(seats, 'seat')}.")
    return int(word) - 1


def read_pairs(args: Iterable[str], example: str) -> list[tuple[str, str]]:
    pairs = []
    for arg in args:
        key, equals, value = arg.partition("=")
        if not equals:
            raise MalformedMove(f'{quoted(arg)} needs an equals sign, as in "{example}".')
        pairs.append((key, value))
    if len(dict(pairs)) < len(pairs):
        twice = next(key for n, (key, _) in enumerate(pairs) if key in dict(pairs[:n]))
        raise MalformedMove(f"{quoted(twice)} is there twice. Name each only once.")
    return pairs
