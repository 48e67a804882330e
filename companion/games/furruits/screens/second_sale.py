"""A sale is offered again if an edit of the past has changed what it could be."""

from collections.abc import Iterator

from companion.engine.pile import Pile
from companion.engine.slips import Played, SecondChance
from companion.games.furruits.messages.names import Names
from companion.games.furruits.notation import NOTATION
from companion.games.furruits.rules import RULES, quick, selling
from companion.games.furruits.rules.cards import FRUITS, STALLS
from companion.games.furruits.rules.moves import Sell, Terms
from companion.games.furruits.rules.state import Sale, State
from companion.games.furruits.screens.quick_sale import sold_draft
from companion.language import _


def offer_again(was: Played[State], now: Played[State]) -> SecondChance | None:
    """A seller who passed over the best sale is asked again only if another is now the best."""
    state, move = now.state, now.move
    if not (isinstance(move, Sell) and isinstance(was.move, Sell)):
        return None
    if state.quick != was.state.quick or not RULES.allows(state, Sell(move.seat)):
        return None
    name = Names(state.setup).short(move.seat)
    best = selling.as_move(selling.best_sale(state, move.seat))
    draft = sold_draft(move.seat, move.terms) if state.quick else NOTATION.write(best)
    # Quick mode keeps only the cards that were sold, so it cannot tell what a new fruit brings.
    if not RULES.allows(state, move) or (state.quick and _fruits(state) != _fruits(was.state)):
        return SecondChance(_("That changes what {name} had to sell.", name=name), draft)
    for before, sale in _best_sales(was.state, was.move.seat, state, move):
        has_changed = (sale.sets, set(sale.doubles)) != (before.sets, set(before.doubles))
        if has_changed and sale.coins > _coins(state, move):
            why = _("With that, {name} could sell for up to {coins}.", name=name, coins=sale.coins)
            return SecondChance(why, draft)
    return None


def _best_sales(was: State, seat: int, now: State, move: Sell) -> list[tuple[Sale, Sale]]:
    """Before the edit and after it, for each hand that the seller may have had."""
    if not now.quick:
        return [(selling.best_sale(was, seat), selling.best_sale(now, move.seat))]
    return [
        (quick.best_sale_of(was, seat, hand), quick.best_sale_of(now, move.seat, hand))
        for hand in _may_have_held(now, move.terms)
    ]


def _may_have_held(state: State, terms: Terms) -> Iterator[Pile]:
    """A quick sale's cards, with any that earned nothing then: towards sets, or spare Doubles."""
    sold, priced = quick.cards_in(terms), _fruits(state)
    most_sets = min(sold[fruit] for fruit in priced)
    all_were_doubled = len(terms.doubles) == len(terms.fruit)
    most_doubles = STALLS if all_were_doubled else len(terms.doubles)
    for sets in range(terms.sets, most_sets + 1):
        unpriced = {fruit: sets for fruit in FRUITS if fruit not in priced}
        for doubles in range(len(terms.doubles), most_doubles + 1):
            yield sold.holding(dict(sold.items()) | unpriced | {"double": doubles})


def _coins(state: State, move: Sell) -> int:
    return RULES.apply(state, move).state.players[move.seat].scores[state.round - 1]


def _fruits(state: State) -> set[str]:
    return {card.fruit for card in state.market}
