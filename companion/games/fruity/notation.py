"""How the moves of Fruity are written. docs/fruity.md lists them."""

from companion.formats.lines import Malformed
from companion.formats.notation import SEAT, Form, Notation, Word, pile, several, word
from companion.games.fruity.options import OPTIONS, TRACKING
from companion.games.fruity.rules import RULES, moves
from companion.games.fruity.rules.cards import BOX, DEAL, FRUITS, SLOTS
from companion.language import N_, _

FRUIT = word(FRUITS, N_("{word} is not a Fruity card. Use {known}."))


def _read_slot(typed: str) -> tuple[str, ...]:
    fruits = tuple(map(FRUIT.read, typed.split("|")))
    if len(fruits) > 2 or len(set(fruits)) < len(fruits):
        raise Malformed(_('A misprinted slot has two different fruits, as in "love|joy".'))
    return fruits


SLOT = Word(_read_slot, "|".join)
_BASKET = several(SLOT, SLOTS, SLOTS)
_MODE = word(TRACKING.values, N_("{word} is not a way of tracking. Use {known}."))

NOTATION = Notation(
    Form("1 basket love joy peace", moves.Basket, rest=_BASKET),
    Form("1 lay love", moves.Lay, FRUIT),
    Form("1 unlay love", moves.Unlay, FRUIT),
    Form("1 deal love love peace", moves.Deal, rest=several(FRUIT, DEAL, DEAL)),
    Form("flip love", moves.Flip, FRUIT),
    Form("1 discard love", moves.Discard, FRUIT),
    Form("1 draw love", moves.Draw, FRUIT),
    Form("1 pass love", moves.Pass, FRUIT),
    Form("1 finish", moves.Finish),
    Form("track baskets", moves.Track, _MODE),
    Form("1 fix playing", moves.FixPlaying),
    Form("1 fix basket love joy peace", moves.FixBasket, rest=_BASKET),
    Form("fix order 2 1", moves.FixOrder, rest=several(SEAT, 1, RULES.seats[-1])),
    Form("1 fix hand love=2 joy=1", moves.FixHand, rest=pile(BOX, FRUITS)),
    Form("1 fix laid joy", moves.FixLaid, FRUIT),
    Form("fix discards love=2 joy=1", moves.FixDiscards, rest=pile(BOX, FRUITS)),
    Form("fix reshuffle", moves.FixReshuffle),
    options=OPTIONS,
)
