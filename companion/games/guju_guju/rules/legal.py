"""The moves that may be legal."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations, product
from typing import TypeVar

from companion.engine.moves import Move
from companion.games.guju_guju.rules import moves
from companion.games.guju_guju.rules.cards import COPIES, FRUITS
from companion.games.guju_guju.rules.state import State

T = TypeVar("T")


def _some_of(items: Sequence[T]) -> Iterator[tuple[T, ...]]:
    return (some for size in range(len(items)) for some in combinations(items, size + 1))


def _counts(state: State) -> Iterator[Move]:
    for counts in product(range(min(COPIES, state.pile_count) + 1), repeat=len(FRUITS) - 1):
        if 0 <= (last := state.pile_count - sum(counts)) <= COPIES:
            yield moves.CountTops((*counts, last))


def _layouts(state: State, laid: tuple[str, ...] = ()) -> Iterator[Move]:
    if state.piles or not state.by_card or state.without_identity or state.finished:
        return
    if len(laid) == state.pile_count:
        yield moves.Layout(laid)
        return
    for fruit in (fruit for fruit in FRUITS if laid.count(fruit) < COPIES):
        yield from _layouts(state, (*laid, fruit))


def _on_a_pile(kind: Callable[[int, int, str], Move]) -> Callable[[State], Iterator[Move]]:
    return lambda state: (
        kind(*each) for each in product(state.playing, range(len(state.piles)), FRUITS)
    )


def _with_a_fruit(kind: Callable[[int, str], Move]) -> Callable[[State], Iterator[Move]]:
    return lambda state: (kind(*each) for each in product(state.playing, FRUITS))


#: The seats that went out together, and fruits that tie, come in one order only.
CANDIDATES: Mapping[type[Move], Callable[[State], Iterable[Move]]] = {
    moves.Identity: _with_a_fruit(moves.Identity),
    moves.Out: lambda state: map(moves.Out, _some_of(state.uncounted)),
    moves.CardsLeft: lambda state: (
        moves.CardsLeft(seat, cards + 1) for seat in state.uncounted for cards in range(state.dealt)
    ),
    moves.CountTops: _counts,
    moves.Most: lambda state: map(moves.Most, _some_of(FRUITS)),
    moves.Layout: _layouts,
    moves.Flip: _on_a_pile(moves.Flip),
    moves.Cover: _on_a_pile(moves.Cover),
    moves.Replace: _with_a_fruit(moves.Replace),
}
