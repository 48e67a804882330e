"""A sale in quick mode. People tap in the hand, and the rules work out its sets and Doubles."""

from companion.engine.pile import Pile
from companion.engine.values import replace
from companion.formats.lines import Line, line, read_counts, write_counts
from companion.games.furruits.messages.names import Names
from companion.games.furruits.rules import moves, quick
from companion.games.furruits.rules.cards import BOX, COPIES, KEPT, MOST_SCORE
from companion.games.furruits.rules.state import State
from companion.games.furruits.screens.keypad import MOVES, as_cards
from companion.games.furruits.screens.new_fruit import key_faces, picture_first, unmet_fruits
from companion.games.furruits.screens.selling import sums, take_button
from companion.language import _
from companion.ui import panels
from companion.ui.buttons import Button, back_button
from companion.ui.hand import HeldCard
from companion.ui.keys import DONE, Open
from companion.ui.screens import Screen

#: A draft's first word says whether it began with no cards, or with some that were known.
_FROM_NONE, _FROM_KNOWN = "hand", "known"


class QuickSale(Screen, kw_only=True):
    template = "games/furruits/screens/quick_sale.html"

    #: One for each kind of card that a hand can hold, with its price if it has one.
    cards: tuple[tuple[panels.Stepper, int | None], ...]
    #: What has been tapped in so far.
    hand: tuple[HeldCard, ...]
    #: How the coins come about.
    sums: tuple[str, ...]


def first_draft(state: State, seat: int) -> str:
    """The last hand that was tracked is a start, as far as the box still allows it."""
    seen = state.players[seat].last_seen
    hand = BOX.holding({card: min(seen[card], state.deck[card]) for card in KEPT})
    return _draft(seat, _FROM_KNOWN if hand else _FROM_NONE, hand)


def sold_draft(seat: int, terms: moves.Terms) -> str:
    """A sale that was entered opens again on the cards that were in it."""
    return _draft(seat, _FROM_KNOWN, quick.cards_in(terms))


def is_sale_draft(draft: Line) -> bool:
    return draft.verb == "sell" and draft.args[:1] in ((_FROM_NONE,), (_FROM_KNOWN,))


def quick_sale_screen(state: State, seat: int, draft: Line) -> Screen:
    """The word "total" opens the pad. The hand before it is kept, for the way back."""
    if "total" not in draft.args:
        start, *counts = draft.args
        return _hand_screen(state, seat, start, BOX.holding(read_counts(counts, KEPT, COPIES)))
    place = draft.args.index("total")
    return panels.number(
        draft,
        place + 1,
        most=MOST_SCORE,
        done=lambda coins: MOVES.key(state, moves.SellForTotal(seat, coins), DONE),
        ask=_("The coins from this sale"),
        back_to=line(seat, "sell", *draft.args[:place]),
    )


def _draft(seat: int, start: str, hand: Pile) -> str:
    return line(seat, "sell", start, *write_counts(dict(hand.items())))


def _hand_screen(state: State, seat: int, start: str, hand: Pile) -> QuickSale:
    names, sale = Names(state.setup), quick.best_sale_of(state, seat, hand)
    unmet = unmet_fruits(state, hand.kinds())
    faces = key_faces(state, unmet)

    def stepper(card: str) -> panels.Stepper:
        def with_count(count: int) -> str:
            return _draft(seat, start, BOX.holding(dict(hand.items()) | {card: count}))

        keys = panels.stepper(faces[card], card, hand[card], (0, BOX[card]), with_count)
        if card not in unmet:
            return keys
        return replace(keys, more=Open(keys.more.id, picture_first(card, with_count(1))))

    is_new = start == _FROM_NONE
    return QuickSale(
        seat=seat,
        ask=_("Tap each card in your hand") if is_new else _("Make this match your hand"),
        draft=_draft(seat, start, hand),
        cards=tuple((stepper(card), state.price(card)) for card in KEPT),
        hand=as_cards(state, hand),
        sums=sums(names, sale),
        aside=Button(_("Just the total"), Open("total", f"{_draft(seat, start, hand)} total")),
        main=take_button(state, quick.as_move(sale), sale.coins),
        back=back_button(),
    )
