"""The four Market Cards that open a round."""

from collections.abc import Iterable

from companion.engine.moves import Step
from companion.engine.values import replace
from companion.games.furruits.rules import events, refusals
from companion.games.furruits.rules.checks import waiting_for
from companion.games.furruits.rules.moves import OpenMarket
from companion.games.furruits.rules.state import MarketCard, State


def open_market(state: State, move: OpenMarket) -> Step[State]:
    if state.market:
        raise refusals.MarketIsOpen(state.round, waiting_for(state))
    state = with_market(state, (MarketCard(fruit, coins) for fruit, coins in move.coins))
    return Step(state, events.MarketOpened(state.round, state.market))


def with_market(state: State, cards: Iterable[MarketCard]) -> State:
    """The cards lie in descending order of their coins."""
    return replace(state, market=tuple(sorted(cards, key=lambda card: -card.coins)))


def raise_price(state: State, seat: int | None, fruit: str) -> Step[State]:
    price = state.price(fruit)
    if price is None:
        raise refusals.CannotInflate(fruit)
    cards = (replace(c, inflation=c.inflation + (c.fruit == fruit)) for c in state.market)
    return Step(replace(state, market=tuple(cards)), events.Inflated(seat, fruit, price + 1))
