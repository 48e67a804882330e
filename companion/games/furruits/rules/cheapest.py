"""The discard that costs least."""

from collections.abc import Iterator
from itertools import combinations

from companion.games.furruits.rules.cards import BUST, FRUITS
from companion.games.furruits.rules.flow import apple_takes
from companion.games.furruits.rules.selling import best_sale, most_sets
from companion.games.furruits.rules.state import State


def cheapest_discard(state: State, seat: int) -> tuple[str, ...]:
    """Leaves the best sale. After a bust there is none, so it keeps what may be of use later."""
    hand, cards = state.players[seat].hand, state.cards(seat)
    keep = len(cards) - apple_takes(state, seat)

    def coins_left(discarded: tuple[str, ...]) -> int:
        return best_sale(state.with_player(seat, hand=hand.minus(*discarded)), seat).coins

    choices = (tuple(cards.minus(*order[:keep])) for order in _orders_of_keeping(state, seat))
    return max(choices, key=coins_left)


def _orders_of_keeping(state: State, seat: int) -> Iterator[list[str]]:
    """For each plan of so many sets and such Doubles: its cards first, then the dearest fruit."""
    player, cards = state.players[seat], state.cards(seat)
    selling = player.apples < BUST
    prices = {card.fruit: card.price for card in state.market if selling and cards[card.fruit]}
    for sets in range(most_sets(state, seat) + 1 if selling else 1):
        for count in range(min(player.hand["double"], len(prices)) + 1):
            planned = [*FRUITS * sets, *["double"] * min(count, cards["double"])]
            for doubled in combinations(prices, count):
                worth = prices | {fruit: 2 * prices[fruit] for fruit in doubled}
                yield [*planned, *_best_first(list(cards.minus(*planned)), worth)]


def _best_first(cards: list[str], worth: dict[str, int]) -> list[str]:
    """Of cards that bring nothing now: Doubles and Stops, then one of each fruit, for a set."""

    def rank(place: int) -> tuple[int, bool, int]:
        card = cards[place]
        return -worth.get(card, 0), card in FRUITS, cards[:place].count(card)

    return [cards[place] for place in sorted(range(len(cards)), key=rank)]
