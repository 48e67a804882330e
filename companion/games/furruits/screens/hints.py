"""What the taps buy: odds and sums, from public facts alone."""

from companion.engine.values import Value
from companion.formats.lines import line
from companion.games.furruits.rules.cards import BUST, FRUITS
from companion.games.furruits.rules.drawing import is_under_two
from companion.games.furruits.rules.flow import apple_takes
from companion.games.furruits.rules.legal import chances
from companion.games.furruits.rules.state import State
from companion.language import _, ngettext

#: The draft that shows the whole deck.
DECK = "deck"


class Hints(Value):
    #: The draft that opens the deck.
    deck: str
    percent: int
    apples: int
    cards: int
    safe: bool
    cost: str
    #: The fruits that a set still needs, with how many of each are in the deck.
    missing: tuple[tuple[str, int], ...]


def for_drawing(state: State, seat: int) -> Hints | None:
    if not state.setup.hints:
        return None
    hand, deck = state.players[seat].hand, state.deck
    return Hints(
        deck=line(seat if state.effects else None, DECK),
        percent=round(100 * chances(state).get("apple", 0)),
        apples=deck["apple"],
        cards=len(deck),
        safe=is_under_two(state, seat),
        cost=_cost(state, seat),
        missing=tuple((fruit, deck[fruit]) for fruit in FRUITS if not hand[fruit]),
    )


def _cost(state: State, seat: int) -> str:
    if is_under_two(state, seat):
        return _("no risk under two cards")
    if state.players[seat].apples == BUST - 1:
        return _("out with 0")
    return ngettext("lose {count} card", "lose {count} cards", apple_takes(state, seat))
