"""What the screens of a turn share. Every card is chosen on one keypad, so no key ever moves."""

from collections.abc import Callable, Sequence

from companion.engine.pile import Pile
from companion.engine.setup import Face
from companion.engine.values import Value
from companion.games.furruits.messages.events import describe
from companion.games.furruits.messages.names import Names
from companion.games.furruits.notation import NOTATION
from companion.games.furruits.rules import RULES
from companion.games.furruits.rules.cards import CARDS
from companion.games.furruits.rules.state import Player, State, seat_names
from companion.language import _
from companion.ui.buttons import MoveButtons
from companion.ui.corrections import fix_key, player_draft
from companion.ui.hand import HeldCard, also_in_hand
from companion.ui.keys import Dim, Key
from companion.ui.screens import Screen

MOVES = MoveButtons(RULES, NOTATION, describe, seat_names)


class Hand(Value):
    """The cards under the question."""

    seat: int
    cards: tuple[HeldCard, ...]
    #: A heading for the cards. If there are none, it says so itself.
    label: str = ""
    #: Protection and the Bad Apples lie beside them.
    beside: tuple[HeldCard, ...] = ()

    @property
    def key(self) -> Key:
        """It opens their correction."""
        return fix_key(player_draft(self.seat, "hand"), "hand")

    @property
    def has_keys(self) -> bool:
        return any(card.key for card in self.cards)


class Turn(Screen, kw_only=True):
    """A screen with the players, a hand and the market above its keys."""

    hand: Hand | None


def hand_of(state: State, seat: int) -> Hand:
    player = state.players[seat]
    return Hand(seat, as_cards(state, player.hand), beside=beside_hand(player))


def beside_hand(player: Player) -> tuple[HeldCard, ...]:
    protection = HeldCard(Face("shield", _("Protection")), 1)
    apple = HeldCard(Face("bad-apple", _("Bad Apple")), 1)
    return (protection,) * player.protection + (apple,) * player.apples


def as_cards(state: State, pile: Pile) -> tuple[HeldCard, ...]:
    faces = Names(state.setup).faces()
    return tuple(HeldCard(faces[card], count) for card, count in pile.items())


def hand_to_choose_from(
    state: State, seat: int, keys: Sequence[Key], picked: Sequence[str] = (), label: str = ""
) -> Hand:
    """`keys` is the keypad. A kind that has been picked keeps its place, so that none moves."""
    hand, faces = state.players[seat].hand, Names(state.setup).faces()
    rest, key_of = hand.minus(*picked), dict(zip(CARDS, keys, strict=True))
    cards = (HeldCard(faces[c], rest[c], also_in_hand(key_of[c])) for c in hand.kinds())
    return Hand(seat, tuple(cards), label)


def keypad(key: Callable[[str], Key | None], otherwise: str = "") -> tuple[Key, ...]:
    """In the order of CARDS. `otherwise` is what the cards that have no key of their own say."""
    return tuple([key(card) or Dim(card, otherwise) for card in CARDS])
