"""How the moves of Guju Guju are written. docs/guju-guju.md lists them."""

from collections.abc import Sequence
from typing import TypeVar

from companion.engine.values import replace
from companion.formats.lines import Malformed, read_counts, read_number, write_counts
from companion.formats.notation import SEAT, Form, Notation, Word, Words, number, several, word
from companion.games.guju_guju.options import OPTIONS, TRACKING
from companion.games.guju_guju.rules import RULES, moves
from companion.games.guju_guju.rules.cards import BOX, COPIES, FRUITS
from companion.language import N_, _

T = TypeVar("T")

FRUIT = word(FRUITS, N_("{word} is not a Guju Guju fruit. Use {known}."))
CARDS_LEFT = number(1, BOX, N_("Cards left must be a number from {least} to {most}, not {word}."))
_HAND = number(0, BOX, N_("A hand must be a number from {least} to {most}, not {word}."))
_NO_PILE = N_("A pile must be a number from {least} to {most}, not {word}.")
PILE = Word(lambda typed: read_number(typed, 1, BOX, _NO_PILE) - 1, lambda pile: pile + 1)


def _read_tops(args: Sequence[str]) -> moves.Tops:
    counts = read_counts(args, FRUITS, COPIES)
    return tuple(counts.get(fruit, 0) for fruit in FRUITS)


def _different(each: Word[T], most: int, complaint: str) -> Words[tuple[T, ...]]:
    words = several(each, 1, most)

    def read(args: Sequence[str]) -> tuple[T, ...]:
        items = words.read(args)
        if len(set(items)) < len(items):
            raise Malformed(_(complaint))
        return items

    return replace(words, read=read)


_SEATS = _different(SEAT, RULES.seats[-1], N_("Name each seat only once."))
_LEADERS = _different(FRUIT, len(FRUITS), N_("Name each fruit only once."))
_TOPS = Words(
    _read_tops, lambda tops: write_counts(dict(zip(FRUITS, tops, strict=True))), 1, len(FRUITS)
)
_MODE = word(TRACKING.values, N_("{word} is not a way of tracking. Use {known}."))

NOTATION = Notation(
    Form("1 identity lemon", moves.Identity, FRUIT),
    Form("out 1", moves.Out, rest=_SEATS),
    Form("2 left 4", moves.CardsLeft, CARDS_LEFT),
    Form("table strawberry=3 lemon=5 pear=1 banana=4", moves.CountTops, rest=_TOPS),
    Form("most lemon", moves.Most, rest=_LEADERS),
    Form("layout lemon pear lemon", moves.Layout, rest=several(FRUIT, 1, BOX)),
    Form("1 flip 2 banana", moves.Flip, PILE, FRUIT),
    Form("1 cover 2 banana", moves.Cover, PILE, FRUIT),
    Form("1 replace banana", moves.Replace, FRUIT),
    Form("track result", moves.Track, _MODE),
    Form("1 fix identity lemon", moves.FixIdentity, FRUIT),
    Form("fix out 2", moves.FixOut, rest=_SEATS),
    Form("fix most lemon", moves.FixMost, rest=_LEADERS),
    Form("1 fix cards 4", moves.FixCards, _HAND),
    Form("fix table lemon=9 pear=4", moves.FixTops, rest=_TOPS),
    Form("fix pile 2 lemon", moves.FixPile, PILE, FRUIT),
    options=OPTIONS,
)
