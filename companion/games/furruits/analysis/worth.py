"""What a player would have, in coins, on leaving the round now."""

from companion.engine.pile import Pile
from companion.games.furruits.rules.cards import FRUITS, ROUNDS, STALLS
from companion.games.furruits.rules.flow import apple_takes
from companion.games.furruits.rules.selling import best_sale, left_in_hand
from companion.games.furruits.rules.state import State

# What is carried into another round, in units of a Market Card's average coins.
KEPT_FRUIT = 0.5
KEPT_DOUBLE = 1.5
KEPT_PROTECTION = 1.0


def worth(state: State, seat: int) -> float:
    """The best sale, or nothing after a bust, and the cards that would be kept."""
    if not state.is_in(seat):
        return _kept(state, state.players[seat].hand)
    sale = best_sale(state, seat)
    return sale.coins + (_kept(state, left_in_hand(state, sale)) if state.round < ROUNDS else 0)


def protection_worth(state: State) -> float:
    return KEPT_PROTECTION * _later_price(state)


def least_missed(state: State, seat: int) -> tuple[str, ...]:
    """For a Bad Apple. Unlike the cheapest discard, it counts what a card is worth next round."""
    cards = state.cards(seat)
    without = {card: worth(state.discard(seat, card), seat) for card in cards.kinds()}
    return tuple(sorted(cards, key=lambda card: -without[card])[: apple_takes(state, seat)])


def best_inflate(state: State, seat: int) -> str:
    hand = state.players[seat].hand
    return max(state.market, key=lambda card: hand[card.fruit]).fruit


def _kept(state: State, cards: Pile) -> float:
    fruit = sum(cards[each] for each in FRUITS)
    return (fruit * KEPT_FRUIT + cards["double"] * KEPT_DOUBLE) * _later_price(state)


def _later_price(state: State) -> float:
    """The next market is unknown, so this one stands in for it."""
    return sum(card.coins for card in state.market) / STALLS if state.round < ROUNDS else 0
