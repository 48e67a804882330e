"""What can happen next: the moves that may be legal, and the chance of each card."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, permutations, product

from companion.engine.moves import Move
from companion.games.furruits.rules import flow, moves, selling, stops
from companion.games.furruits.rules.cards import (
    COPIES,
    FRUITS,
    MOST_COINS,
    MOST_SCORE,
    ROUNDS,
    STALLS,
)
from companion.games.furruits.rules.drawing import is_under_two
from companion.games.furruits.rules.state import State


def chances(state: State) -> dict[str, Fraction]:
    """For each card that the next draw can be, counting the deck as a whole."""
    size = len(state.deck)
    return {card: Fraction(count, size) for card, count in state.deck.items()}


def apple_percent(state: State, seat: int) -> int:
    """The risk in that seat's next draw. Under two cards there is none."""
    return 0 if is_under_two(state, seat) else round(100 * chances(state).get("apple", 0))


def _owner(state: State, card: str) -> list[int]:
    """Who drew this card, if it is the one to be resolved now."""
    return [effect.seat for effect in state.effects[-1:] if effect.card == card]


def _markets(state: State) -> Iterator[Move]:
    due = not (state.market or state.finished or state.scores_only)
    for fruits in permutations(FRUITS, STALLS) if due else ():
        for coins in product(range(1, MOST_COINS + 1), repeat=STALLS):
            yield moves.OpenMarket(tuple(zip(fruits, coins, strict=True)))


def _discards(state: State) -> Iterator[Move]:
    for seat in _owner(state, "apple"):
        kinds, owed = state.cards(seat).kinds(), flow.apple_takes(state, seat)
        for cards in combinations_with_replacement(kinds, owed):
            yield moves.Discard(seat, cards)


def _swaps(state: State) -> Iterator[Move]:
    for seat in _owner(state, "swap"):
        for mine, other in product(state.cards(seat).kinds(), flow.swap_partners(state, seat)):
            for theirs in state.cards(other).kinds():
                yield moves.Swap(seat, mine, other, theirs)


def _gifts(state: State) -> Iterator[Move]:
    for seat in flow.givers(state) if _owner(state, "rotate") else ():
        for card in state.cards(seat).kinds():
            yield moves.Give(seat, card)


def _stops(state: State) -> Iterator[Move]:
    for target, seat in product(stops.targets(state), state.seats):
        if stops.holds_stop(state, seat, target):
            yield moves.Stop(seat, target)


def _sales(state: State) -> Iterator[Move]:
    listed = [card.fruit for card in state.market]
    doubles = [each for size in range(len(listed) + 1) for each in combinations(listed, size)]
    if not state.quick:
        for sets, doubled in product(range(selling.most_sets(state, state.turn) + 1), doubles):
            yield moves.Sell(state.turn, moves.Terms(sets, doubled))
        return
    amounts = product(*(range(state.deck[fruit] + 1) for fruit in listed))
    for counts in amounts if listed and not state.finished else ():
        fruit = tuple(pair for pair in zip(listed, counts, strict=True) if pair[1])
        for seat, sets, doubled in product(state.still_in, range(COPIES + 1), doubles):
            yield moves.Sell(seat, moves.Terms(sets, doubled, fruit))


def _totals(state: State) -> Iterator[Move]:
    for coins, seat in product(range(MOST_SCORE + 1), state.still_in if state.quick else ()):
        yield moves.SellForTotal(seat, coins)


def _scores(state: State) -> Iterator[Move]:
    cells = product(state.seats, range(1, ROUNDS + 1)) if state.scores_only else ()
    for (seat, number), coins in product(cells, range(MOST_SCORE + 1)):
        yield moves.Score(seat, number, coins)


#: Cards, fruits and Doubles that a move lists come in one order only.
CANDIDATES: Mapping[type[Move], Callable[[State], Iterable[Move]]] = {
    moves.OpenMarket: _markets,
    moves.Draw: lambda state: (
        moves.Draw(seat, card) for seat in state.still_in for card in state.deck.kinds()
    ),
    moves.Discard: _discards,
    moves.Protect: lambda state: map(moves.Protect, state.still_in),
    moves.Skip: lambda state: [moves.Skip()],
    moves.Inflate: lambda state: (
        moves.Inflate(seat, card.fruit)
        for seat in _owner(state, "inflate")
        for card in state.market
    ),
    moves.Swap: _swaps,
    moves.Give: _gifts,
    moves.Stop: _stops,
    moves.QuickInflate: lambda state: (moves.QuickInflate(card.fruit) for card in state.market),
    moves.QuickApple: lambda state: map(moves.QuickApple, state.still_in),
    moves.ProtectLast: lambda state: map(moves.ProtectLast, state.playing),
    moves.Sell: _sales,
    moves.SellForTotal: _totals,
    moves.Score: _scores,
}
