"""The parts of the play screen that change with the question being asked."""

from collections.abc import Callable, Mapping
from types import MappingProxyType

from companion.engine.pile import Pile
from companion.engine.values import Value
from companion.games.furruits.messages.events import describe
from companion.games.furruits.notation import NOTATION
from companion.games.furruits.rules import RULES
from companion.games.furruits.rules.cards import CARDS
from companion.games.furruits.rules.state import MarketCard, seat_names
from companion.games.furruits.screens.hints import Hints
from companion.ui.buttons import Button, MoveButtons
from companion.ui.keys import Dim, Key
from companion.ui.pad import Pad
from companion.ui.screens import Screen

MOVES = MoveButtons(RULES, NOTATION, describe, seat_names)


class ReceiptLine(Value):
    icon: str
    sum: str
    change: Button | None = None
    #: Whether the change is on, where it is a switch.
    changed: bool | None = None


class QuickRow(Value):
    """Someone who has just gone bust has only the shield."""

    protect: Key
    apple: Key | None = None
    sell: Key | None = None


class CountLine(Value):
    """One market fruit in a quick sale."""

    fruit: str
    count: int
    numbers: tuple[Button, ...]


class OtherCard(Value):
    """A card of a quick sale that has no price: a fruit for a set, or a Double."""

    card: str
    count: int
    key: Key


class Prompt(Screen, kw_only=True):
    """Every choice of a card is made on the same keypad, so no key ever moves."""

    #: The cards shown under the question, and what to call them.
    hand: Pile | None = None
    hand_label: str = ""
    keys: Mapping[str, Key] = MappingProxyType({})
    chosen: str = ""
    #: The hand that a card is being chosen from, which the keys then show.
    choosing: Pile | None = None
    #: A small line, where there is no button to fill the place.
    note: str = ""
    #: Answers the whole question in one tap, with these cards.
    shortcut: tuple[Button, Pile] | None = None
    #: The main button is possible, but hardly wanted.
    quiet: bool = False
    hints: Hints | None = None
    # These take the keypad's place, or part of it:
    coins: tuple[Button, ...] = ()
    choices: tuple[Button, ...] = ()
    receipt: tuple[ReceiptLine, ...] | None = None
    total: int = 0
    # Quick mode:
    rows: Mapping[int, QuickRow] = MappingProxyType({})
    stalls: Mapping[str, Key] = MappingProxyType({})
    counts: tuple[CountLine, ...] = ()
    others: tuple[OtherCard, ...] = ()
    # With scores only:
    pad: Pad | None = None
    #: A market that is still being entered.
    market: tuple[MarketCard, ...] | None = None


def keypad(key: Callable[[str], Key | None], otherwise: str = "") -> dict[str, Key]:
    """`otherwise` is what the cards that have no key of their own say."""
    return {card: key(card) or Dim(card, otherwise) for card in CARDS}
