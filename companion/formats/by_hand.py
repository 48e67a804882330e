"""Moves as people write them: with names for seats, cards as printed, and numbered lines."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice

from companion.engine.moves import Move
from companion.engine.people import person_key
from companion.engine.position import Position
from companion.formats.lines import Malformed, UnknownVerb, check_no_comment
from companion.language import _

#: A word with two meanings doubles the readings. The likeliest come first.
MOST_READINGS = 32

_WORD = re.compile(r"[=,|]|[^\s=,|]+")
_NUMBERED = re.compile(r"([0-9]{1,4})[.):]\s*(?=\S)")
_BETWEEN_PAIRS = re.compile(r" (?:,|and) (?=\S+ =)")
_ARTICLES = ("a", "an", "the")
_AS_SPOKEN = (
    # "Ana draws", "Ana passes", "Ana finishes".
    (re.compile(r"^(\S+ [a-z]+?)(?:(?<=ss|sh|ix)es|s)\b"), r"\1"),
    # "Ben out".
    (re.compile(r"^([0-9]+) ([a-z]+)$"), r"\2 \1"),
)


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.removesuffix(":") or word for word in _WORD.findall(person_key(text)))


class HandReader:
    def __init__(self, start: Position) -> None:
        self._start, self._notation = start, start.game.notation

    @cached_property
    def _meanings(self) -> Mapping[tuple[str, ...], list[str]]:
        """What each name, as its words, stands for in a regular line. An export needs none."""
        start, meanings = self._start, defaultdict(list)
        for seat, player in enumerate(start.outcome.players, 1):
            meanings[_words(player.name)].append(str(seat))
        for word, name in start.game.card_names(start.setup):
            meanings[_words(name)].append(word)
            for article in _ARTICLES:
                meanings[article, *_words(name)].append(word)
        return meanings

    @cached_property
    def _longest(self) -> int:
        return max(map(len, self._meanings))

    def read(self, text: str, position: Position) -> tuple[Move, str]:
        """The move and its regular line. A reading that the rules refuse here gives way."""
        try:
            move, line = self._notation.read(text)
        except Malformed:
            return self._read_by_hand(text, position)
        # A line as Companion writes it has one meaning, whatever the table's names are.
        return (move, line) if line == text else self._read_by_hand(text, position)

    def _read_by_hand(self, text: str, position: Position) -> tuple[Move, str]:
        moves, complaints = {}, []
        for reading in self._readings(text):
            try:
                move, line = self._notation.read(reading)
                moves[move] = line
            except Malformed as fault:
                # Not the exception itself, whose traceback would make a cycle with this frame.
                complaints.append((isinstance(fault, UnknownVerb), fault.sentence))
        if not moves:
            check_no_comment(text)
            # That of the likeliest reading with a known verb: "Ana draws Mango" fails at "Mango".
            known = (sentence for unknown_verb, sentence in complaints if not unknown_verb)
            raise Malformed(next(known, complaints[0][1]))
        legal = [(move, line) for move, line in moves.items() if position.allows(move)]
        if len(legal) > 1:
            one, other = legal[0][1], legal[1][1]
            raise Malformed(
                _(
                    'That could mean "{one}" or "{other}". Write it as one of those.',
                    one=one,
                    other=other,
                )
            )
        return legal[0] if legal else next(iter(moves.items()))

    def _readings(self, text: str) -> Iterator[str]:
        """A number in front is the seat, or else just the number of the line."""
        numbered = _NUMBERED.match(text)
        rest = text[numbered.end() :] if numbered else text
        words = _words(rest.removesuffix(".") or rest)
        listed = "=" not in words and len(words) > 2
        spellings = islice(self._spellings(words, drop_commas=listed), MOST_READINGS)
        spelt = [_BETWEEN_PAIRS.sub(" ", each) for each in spellings]
        if numbered and not (spelt[0][:1].isdigit() and spelt[0] != " ".join(words)):
            yield from (f"{numbered[1]} {each}" for each in spelt)
        yield from spelt
        yield text
        for said, regular in _AS_SPOKEN:
            yield from (said.sub(regular, each) for each in spelt if said.match(each))

    def _spellings(self, words: Sequence[str], drop_commas: bool) -> Iterator[str]:
        """Each way to put regular words for the names, the longest names first."""
        stack = [(0, "")]
        while stack:
            place, done = stack.pop()
            if place == len(words):
                yield done.strip()
                continue
            word = words[place]
            ways = [(1, "" if drop_commas and word in (",", "and") else word)]
            for size in range(1, min(self._longest, len(words) - place) + 1):
                named = self._meanings.get(tuple(words[place : place + size]), ())
                ways += [(size, each) for each in named if (size, each) not in ways]
            # Past the first word, one that is regular as it stands most likely means itself.
            if place and word in self._meanings.get((word,), ()):
                ways.append(ways.pop(0))
            stack += [(place + size, f"{done} {each}") for size, each in ways]
