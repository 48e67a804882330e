"""A sale is offered again if an edit of the past has changed what it could be."""

from companion.engine.pile import Pile
from companion.engine.slips import Played, SecondChance
from companion.games.furruits.messages.names import Names
from companion.games.furruits.notation import NOTATION
from companion.games.furruits.rules import RULES, quick, selling
from companion.games.furruits.rules.cards import FRUITS
from companion.games.furruits.rules.moves import Sell
from companion.games.furruits.rules.state import Sale, State
from companion.language import _


def offer_again(was: Played[State], now: Played[State]) -> SecondChance | None:
    """A seller who passed over the best sale is asked again only if another is now the best."""
    state, move = now.state, now.move
    if not (isinstance(move, Sell) and isinstance(was.move, Sell)):
        return None
    if state.quick != was.state.quick or not RULES.allows(state, Sell(move.seat)):
        return None
    best, best_before = _best(state, move), _best(was.state, was.move)
    name = Names(state.setup).short(move.seat)
    draft = NOTATION.write(move if state.quick else selling.as_move(best))
    # Quick mode keeps only the cards that were sold, so it cannot tell what a new fruit brings.
    if not RULES.allows(state, move) or (state.quick and _fruits(state) != _fruits(was.state)):
        return SecondChance(_("That changes what {name} had to sell.", name=name), draft)
    has_changed = (best.sets, set(best.doubles)) != (best_before.sets, set(best_before.doubles))
    if has_changed and best.coins > _coins(state, move):
        why = _("With that, {name} could sell for up to {coins}.", name=name, coins=best.coins)
        return SecondChance(why, draft)
    return None


def _best(state: State, move: Sell) -> Sale:
    if not state.quick:
        return selling.best_sale(state, move.seat)
    return quick.best_sale_of(state, move.seat, _may_have_held(state, move))


def _may_have_held(state: State, move: Sell) -> Pile:
    """The cards of a quick sale, with any unpriced fruit that would make more sets of them."""
    sold, priced = quick.cards_in(move.terms), _fruits(state)
    sets = min(sold[fruit] for fruit in priced)
    unpriced = {fruit: sets for fruit in FRUITS if fruit not in priced}
    return sold.holding(dict(sold.items()) | unpriced)


def _coins(state: State, move: Sell) -> int:
    return RULES.apply(state, move).state.players[move.seat].scores[state.round - 1]


def _fruits(state: State) -> set[str]:
    return {card.fruit for card in state.market}
