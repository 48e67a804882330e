"""What a phone shows while another one enters the card."""

from collections.abc import Mapping

from companion.engine.roles import Role
from companion.games.furruits.notation import NOTATION
from companion.games.furruits.rules import moves
from companion.games.furruits.rules.state import State
from companion.games.furruits.screens.keypad import as_cards, keypad
from companion.ui.hand import HeldCard
from companion.ui.keys import Early, Key, Open
from companion.ui.screens import Watching


class Hands(Watching, kw_only=True):
    template = "games/furruits/screens/hands.html"

    #: Of whoever is up.
    hand: tuple[HeldCard, ...]


class NextTurn(Hands, kw_only=True):
    """For a phone that enters for one player. Offline it cannot tell whose turn it is, so it
    then shows keys for that player's next one."""

    template = "games/furruits/screens/next_turn.html"

    own: int
    keys: tuple[Key, ...]
    sell: Key = Early("sell")

    @property
    def keys_for(self) -> int:
        return self.own


class MarketToCome(Watching, kw_only=True):
    """Any phone may enter the market. If all were asked for it, two would often race."""

    template = "games/furruits/screens/market_to_come.html"

    enter: Key = Open("enter market", "market")


def watching_screen(
    state: State, role: Role, seat: int, ask: str, seat_keys: Mapping[int, Key]
) -> Watching:
    hand = as_cards(state, state.players[seat].hand)
    match role.among(state.playing):
        case [own] if state.is_in(own):
            keys = keypad(lambda card: Early(card, NOTATION.write(moves.Draw(own, card))))
            return NextTurn(seat=seat, ask=ask, seat_keys=seat_keys, hand=hand, own=own, keys=keys)
    return Hands(seat=seat, ask=ask, seat_keys=seat_keys, hand=hand)
