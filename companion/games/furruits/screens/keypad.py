"""What the screens of a turn share. Every card is chosen on one keypad, so no key ever moves."""

from collections.abc import Callable

from companion.engine.pile import Pile
from companion.engine.values import Value
from companion.games.furruits.messages.events import describe
from companion.games.furruits.notation import NOTATION
from companion.games.furruits.rules import RULES
from companion.games.furruits.rules.cards import CARDS
from companion.games.furruits.rules.state import State, seat_names
from companion.ui.buttons import MoveButtons
from companion.ui.corrections import fix_key, player_draft
from companion.ui.keys import Dim, Key
from companion.ui.screens import Screen

MOVES = MoveButtons(RULES, NOTATION, describe, seat_names)


class Hand(Value):
    """The cards under the question."""

    cards: Pile
    #: It opens their correction.
    key: Key
    #: A heading for the cards. If there are none, it says so itself.
    label: str = ""


class Turn(Screen, kw_only=True):
    """A screen with the players, a hand and the market above its keys."""

    hand: Hand | None


def hand_of(state: State, seat: int, cards: Pile | None = None, label: str = "") -> Hand:
    shown = state.players[seat].hand if cards is None else cards
    return Hand(shown, fix_key(player_draft(seat, "hand"), "hand"), label)


def keypad(key: Callable[[str], Key | None], otherwise: str = "") -> tuple[Key, ...]:
    """In the order of CARDS. `otherwise` is what the cards that have no key of their own say."""
    return tuple([key(card) or Dim(card, otherwise) for card in CARDS])
