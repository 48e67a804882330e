"""A sale in quick mode. People tap in the hand, and the rules work out its sets and Doubles."""

from companion.engine.pile import Pile
from companion.engine.values import Value
from companion.formats.lines import Line, line, read_counts, write_counts
from companion.games.furruits.messages.names import Names
from companion.games.furruits.notation import read_terms
from companion.games.furruits.rules import moves, quick
from companion.games.furruits.rules.cards import BOX, COPIES, FRUITS, MOST_SCORE
from companion.games.furruits.rules.state import State
from companion.games.furruits.screens.keypad import MOVES
from companion.games.furruits.screens.selling import take_button
from companion.language import _
from companion.ui import panels
from companion.ui.buttons import Button, back_button
from companion.ui.keys import DONE, Key, Open, Step
from companion.ui.screens import Screen

COUNTS_SHOWN = 4
_KINDS = (*FRUITS, "double")


class CountLine(Value):
    """A fruit on the market."""

    fruit: str
    count: int
    numbers: tuple[Button, ...]


class OtherCard(Value):
    """A card that has no price: a fruit for a set, or a Double."""

    card: str
    count: int
    key: Key


class QuickSale(Screen, kw_only=True):
    template = "games/furruits/screens/quick_sale.html"

    counts: tuple[CountLine, ...]
    others: tuple[OtherCard, ...]


def first_draft(state: State, seat: int) -> str:
    """The last hand that was tracked is a start, as far as the box still allows it."""
    seen = state.players[seat].last_seen
    return _draft(seat, BOX.holding({card: min(seen[card], state.deck[card]) for card in _KINDS}))


def quick_sale_screen(state: State, seat: int, draft: Line) -> Screen:
    """The word "total" opens the pad. The hand before it is kept, for the way back."""
    if "total" not in draft.args:
        return _hand_screen(state, seat, _read_hand(draft))
    place = draft.args.index("total")
    return panels.number(
        draft,
        place + 1,
        most=MOST_SCORE,
        done=lambda coins: MOVES.key(state, moves.SellForTotal(seat, coins), DONE),
        ask=_("The coins from this sale"),
        back_to=line(seat, "sell", *draft.args[:place]),
    )


def _draft(seat: int, hand: Pile) -> str:
    return line(seat, "sell", "hand", *write_counts(dict(hand.items())))


def _read_hand(draft: Line) -> Pile:
    """A draft can also be a whole sale, which stands for the cards in it."""
    if draft.args[:1] == ("hand",):
        return BOX.holding(read_counts(draft.args[1:], _KINDS, COPIES))
    terms = read_terms(draft.args)
    fruit = {each: dict(terms.fruit).get(each, 0) + terms.sets for each in FRUITS}
    return BOX.holding(fruit | {"double": len(set(terms.doubles))})


def _hand_screen(state: State, seat: int, hand: Pile) -> QuickSale:
    move = quick.best_sale_of(state, seat, hand)
    sale, listed = quick.checked_sale(state, move), [card.fruit for card in state.market]

    def to(id: str, card: str, count: int, step: Step | None = None) -> Key:
        other = BOX.holding(dict(hand.items()) | {card: count})
        # One that the box cannot supply is offered as a move, so that its refusal explains.
        key = MOVES.key(state, quick.best_sale_of(state, seat, other), id)
        return key if key.dim else Open(id, _draft(seat, other), number=step)

    def count_line(fruit: str) -> CountLine:
        # A lit button goes back to none, and the last one counts on upwards.
        steps = {str(n): 0 if n == hand[fruit] else n for n in range(1, COUNTS_SHOWN + 1)}
        more = max(hand[fruit], COUNTS_SHOWN) + 1
        plus = Button("+", to(f"{fruit}+", fruit, more, Step(fruit, more, 1, 0, COPIES)))
        buttons = (Button(label, to(fruit + label, fruit, n)) for label, n in steps.items())
        return CountLine(fruit, hand[fruit], (*buttons, plus))

    def other(card: str, useful: int) -> OtherCard:
        """It counts up to as many as could earn anything, and then back to none."""
        most = max(1, useful)
        count = hand[card] + 1 if hand[card] < most else 0
        return OtherCard(
            card, hand[card], to(f"{card}+", card, count, Step(card, count, 1, 0, most))
        )

    counts = [hand[fruit] for fruit in listed]
    return QuickSale(
        seat=seat,
        ask=Names(state.setup).sold(sale) or _("Tap in the cards in your hand"),
        draft=_draft(seat, hand),
        counts=tuple(map(count_line, listed)),
        others=(
            *(other(fruit, min(counts)) for fruit in FRUITS if fruit not in listed),
            other("double", sum(map(bool, counts))),
        ),
        aside=Button(_("Just the total"), Open("total", f"{_draft(seat, hand)} total")),
        main=take_button(state, move, sale.coins),
        back=back_button(),
    )
