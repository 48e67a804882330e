"""What the taps buy: odds and sums, from public facts alone."""

from companion.engine.values import Value
from companion.formats.lines import line
from companion.games.furruits.rules.cards import BUST, FRUITS
from companion.games.furruits.rules.drawing import is_under_two
from companion.games.furruits.rules.flow import apple_takes
from companion.games.furruits.rules.legal import apple_percent
from companion.games.furruits.rules.state import State
from companion.language import _, ngettext

#: The draft that shows the whole deck.
DECK = "deck"
#: With more fruits missing than this, a set is too far off to mention.
NEAR_A_SET = 2


class Hints(Value):
    #: The draft that opens the deck.
    deck: str
    safe: bool
    odds: str
    #: The loss that the odds name is one that Protection could prevent.
    avoidable: bool
    #: The fruits that would complete a set, once that is near.
    missing: tuple[str, ...]


def for_drawing(state: State, seat: int) -> Hints | None:
    if not state.setup.hints:
        return None
    player, safe = state.players[seat], is_under_two(state, seat)
    missing = tuple(fruit for fruit in FRUITS if not player.hand[fruit])
    near = len(missing) <= NEAR_A_SET and all(state.deck[fruit] for fruit in missing)
    return Hints(
        deck=line(seat if state.effects else None, DECK),
        safe=safe,
        odds=_odds(state, seat),
        avoidable=player.protection and not (safe or player.apples),
        missing=missing if near else (),
    )


def _odds(state: State, seat: int) -> str:
    if is_under_two(state, seat):
        return _("No risk under two cards")
    percent = apple_percent(state, seat)
    if state.players[seat].apples == BUST - 1:
        if state.players[seat].protection:
            return _("{percent}% to need Protection", percent=percent)
        return _("{percent}% to go bust", percent=percent)
    return ngettext(
        "{percent}% to lose {count} card",
        "{percent}% to lose {count} cards",
        apple_takes(state, seat),
        percent=percent,
    )
