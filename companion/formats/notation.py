"""Between lines and typed moves. A game lists how each of its moves is written, once for both."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache
from typing import Any, Generic, TypeVar

from msgspec.structs import astuple

from companion.engine import seats
from companion.engine.moves import Move, SeatMove, seat_of
from companion.engine.pile import Pile
from companion.engine.setup import Choice, Option
from companion.engine.values import Value
from companion.formats import lines
from companion.formats.lines import FIX, Line, Malformed, UnknownVerb
from companion.formats.setup import read_option
from companion.language import N_, _, one_of, quoted

T = TypeVar("T")


class Word(Value, Generic[T]):
    """A field of a move that is written as one word."""

    read: Callable[[str], T]
    write: Callable[[T], object] = str


class Words(Value, Generic[T]):
    """A move's last field, written as the rest of the line."""

    read: Callable[[Sequence[str]], T]
    write: Callable[[T], Iterable[object]]
    least: int
    most: int


SEAT = Word(lines.read_seat, lambda seat: seat + 1)


def word(known: Collection[str], complaint: str) -> Word[str]:
    return Word(lambda typed: lines.read_word(typed, known, complaint))


def number(least: int, most: int, complaint: str) -> Word[int]:
    return Word(lambda typed: lines.read_number(typed, least, most, complaint))


def several(each: Word[T], least: int, most: int) -> Words[tuple[T, ...]]:
    return Words(
        lambda args: tuple(map(each.read, args)), lambda items: map(each.write, items), least, most
    )


def pile(box: Pile, kinds: Sequence[str], least: int = 0) -> Words[Pile]:
    """Cards of these kinds, as in `pear=2 lemon=1`."""
    copies = max(box[kind] for kind in kinds)
    return Words(
        lambda args: box.holding(lines.read_counts(args, kinds, copies)),
        lambda cards: lines.write_counts(dict(cards.items())),
        least,
        len(box.kinds()),
    )


class Form:
    """How one kind of move is written: an example, then each of its fields after the seat."""

    def __init__(
        self,
        example: str,
        kind: type[Move],
        *words: Word[Any],
        rest: Words[Any] | None = None,
        when: Callable[[Line], bool] = lambda line: True,
    ) -> None:
        """`when` tells this form from a later one with the same verb."""
        self.example, self.kind, self.topic = example, kind, Line.parse(example).topic
        self._words, self._rest, self._when = words, rest, when
        self._seated = issubclass(kind, SeatMove)
        # With no fields to write, any further words of the example are part of the move's name.
        self._name = () if words or rest else Line.parse(example).details

    def fits(self, line: Line) -> bool:
        more = line.details[len(self._words) :]
        if self._rest:
            enough = self._rest.least <= len(more) <= self._rest.most
        else:
            enough = more == self._name and len(line.details) >= len(self._words)
        return enough and self._seated == (line.seat is not None) and self._when(line)

    def read(self, line: Line) -> Move:
        fields: list[object] = [line.seat] if self._seated else []
        fields += [each.read(typed) for each, typed in zip(self._words, line.details, strict=False)]
        if self._rest:
            fields.append(self._rest.read(line.details[len(self._words) :]))
        return self.kind(*fields)

    def write(self, move: Move) -> str:
        fields = astuple(move)[1:] if self._seated else astuple(move)
        args = [each.write(field) for each, field in zip(self._words, fields, strict=False)]
        if self._rest:
            args += self._rest.write(fields[-1])
        return lines.line(seat_of(move), self.topic, *self._name, *args)


# Every key of every board is written, and they are mostly the same ones.
_written = lru_cache(maxsize=1024)(Form.write)


def _house_rules(options: Iterable[Option]) -> Form:
    known = {option.key: option for option in options if option.house_rule}
    first = next(iter(known.values()))
    example = f"{first.key}={[*first.values][-1] if isinstance(first, Choice) else first.least}"

    def read(args: Sequence[str]) -> seats.Settings:
        complaint = N_("{word} is not a house rule. Use {known}.")
        return tuple(
            (key, read_option(known[lines.read_word(key, known, complaint)], value))
            for key, value in lines.read_pairs(args, example).items()
        )

    rules = Words(read, lambda rules: map("=".join, rules), 1, len(known))
    return Form(f"fix rule {example}", seats.FixRule, rest=rules)


_SHARED = (
    Form("1 leave", seats.Leave),
    Form("3 late", seats.Late),
    Form("3 join", seats.Join),
    Form("end", seats.End),
    Form("abandon", seats.Abandon),
    Form("1 fix turn", seats.FixTurn),
    Form("fix seats 2 1 3", seats.FixSeats, rest=several(SEAT, 1, seats.MOST_PEOPLE)),
)

_LONGEST_KEPT = 80


class Notation:
    def __init__(self, *forms: Form, options: Iterable[Option]) -> None:
        """The moves of engine/seats.py are written alike in every game."""
        self._by_kind = {form.kind: form for form in (*forms, *_SHARED, _house_rules(options))}
        self._by_topic: dict[str, list[Form]] = defaultdict(list)
        for form in self._by_kind.values():
            self._by_topic[form.topic].append(form)
        # A few hundred lines make up most of every game.
        self._known = lru_cache(maxsize=4096)(self._read)

    def read(self, text: str) -> tuple[Move, str]:
        """The move, and its line with case and spacing made regular."""
        return self._known(text) if len(text) <= _LONGEST_KEPT else self._read(text)

    def _read(self, text: str) -> tuple[Move, str]:
        line = Line.parse(text)
        forms = self._forms(line)
        for form in forms:
            if form.fits(line):
                return form.read(line), str(line)
        complaint = N_('Write {verb} like this: "{example}".')
        raise Malformed(_(complaint, verb=quoted(line.topic), example=forms[-1].example))

    def write(self, move: Move) -> str:
        return _written(self._by_kind[type(move)], move)

    def _forms(self, line: Line) -> list[Form]:
        if line.topic not in self._by_topic:
            verbs = dict.fromkeys(topic.split()[0] for topic in self._by_topic)
            fixes = [topic for topic in self._by_topic if topic.startswith(FIX)]
            if line.seat is None and line.verb not in verbs and verbs.keys() & line.args[:1]:
                raise Malformed(_("{word} is not one of the players.", word=quoted(line.verb)))
            if line.verb not in verbs:
                complaint = N_("{word} is not a move in this game. Use {known}.")
                raise UnknownVerb(_(complaint, word=quoted(line.verb), known=one_of(verbs)))
            lines.read_word(line.topic, fixes, N_("{word} is not a correction. Use {known}."))
        return self._by_topic[line.topic]
