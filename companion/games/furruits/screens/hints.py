"""What the taps buy: odds and sums, from public facts alone."""

from companion.engine.values import Value
from companion.formats.lines import line
from companion.games.furruits.messages.names import Names
from companion.games.furruits.rules.cards import BUST, CARDS, FRUITS, ROUNDS
from companion.games.furruits.rules.drawing import is_under_two
from companion.games.furruits.rules.flow import apple_takes
from companion.games.furruits.rules.legal import chances
from companion.games.furruits.rules.selling import best_sale
from companion.games.furruits.rules.state import State
from companion.language import _, all_of, ngettext
from companion.ui.buttons import back_button
from companion.ui.panels import Panel
from companion.ui.prompts import DraftDoesNotFit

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


def deck_panel(state: State, forced: int | None) -> Panel:
    """`forced` is who has been chosen to draw, if it is not their own turn."""
    if forced is not None and forced not in state.still_in:
        raise DraftDoesNotFit()
    names, seat = Names(state.setup), state.turn if forced is None else forced
    return Panel(
        title=_("In the deck"),
        ask=ngettext("{count} card", "{count} cards", len(state.deck)),
        draft=line(forced, DECK),
        note=_to_pass_the_leader(state, seat),
        facts=tuple((names.face(card), str(state.deck[card])) for card in CARDS),
        back=back_button("" if forced is None else line(forced, "draw")),
    )


def _to_pass_the_leader(state: State, seat: int) -> str:
    if state.round < ROUNDS or state.solo:
        return ""
    who, own = Names(state.setup).seats, state.players[seat].total
    others = {who[other]: state.players[other].total for other in state.seats if other != seat}
    best = max(others.values())
    if own > best:
        return _("{name} leads by {lead} before selling.", name=who[seat], lead=own - best)
    return _(
        "To pass {leaders} on {best}, {name} needs a sale of {needed}. Selling now brings {coins}.",
        leaders=all_of(name for name, total in others.items() if total == best),
        best=best,
        name=who[seat],
        needed=best - own + 1,
        coins=best_sale(state, seat).coins,
    )
