"""The parts of the play screen that change with the question being asked."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from companion.engine.pile import Pile
from companion.engine.taps import Action, Tap
from companion.games.furruits.cards import CARDS
from companion.games.furruits.hints import Hints
from companion.games.furruits.state import MarketCard


@dataclass(frozen=True)
class ReceiptLine:
    icon: str
    sum: str
    change: Action | None = None
    #: Whether the change is on, where it is a switch.
    changed: bool | None = None


@dataclass(frozen=True)
class QuickRow:
    apple: Tap
    protect: Tap
    sell: Tap


@dataclass(frozen=True)
class CountLine:
    """One market fruit in a quick sale."""

    fruit: str
    price: int
    count: int
    numbers: tuple[Action, ...]
    double: Tap
    doubled: bool


@dataclass(frozen=True, kw_only=True)
class Prompt:
    """One question. Every choice of a card is made on the same keypad, so no key ever moves."""

    seat: int | None
    #: In place of a name, when the question is for no one player.
    title: str = ""
    ask: str
    draft: str = ""
    #: The cards shown under the question, and what to call them.
    hand: Pile | None = None
    hand_label: str = ""
    keys: Mapping[str, Tap] = field(default_factory=dict)
    #: What a dim key says when it has no move for the rules to refuse.
    otherwise: str = ""
    chosen: str = ""
    seat_taps: Mapping[int, Tap] = field(default_factory=dict)
    main: Action | None = None
    aside: Action | None = None
    back: Action | None = None
    hints: Hints | None = None
    # These take the keypad's place, or part of it:
    coins: tuple[Action, ...] = ()
    choices: tuple[Action, ...] = ()
    receipt: tuple[ReceiptLine, ...] | None = None
    total: int = 0
    # Quick mode:
    rows: Mapping[int, QuickRow] = field(default_factory=dict)
    stalls: Mapping[str, Tap] = field(default_factory=dict)
    counts: tuple[CountLine, ...] = ()
    sets: Action | None = None
    #: A market that is still being entered.
    market: tuple[MarketCard, ...] | None = None


def keypad(tap: Callable[[str], Tap | None]) -> dict[str, Tap]:
    return {card: tap(card) or Tap(card, dim=True) for card in CARDS}
