"""The moves that may be legal."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import combinations, combinations_with_replacement

from companion.engine.moves import Move
from companion.games.fruity.rules import moves
from companion.games.fruity.rules.cards import DEAL, FRUITS, SLOTS
from companion.games.fruity.rules.state import State

_PLAIN = [(fruit,) for fruit in FRUITS]


def _baskets(state: State) -> Iterator[Move]:
    for seat in (seat for seat, owed in state.owed.items() if owed == "basket"):
        for slots in combinations(_PLAIN, SLOTS):
            yield moves.Basket(seat, slots)
        for misprint in combinations(FRUITS, 2):
            for slots in combinations(_PLAIN, SLOTS - 1):
                yield moves.Basket(seat, (*slots, misprint))


def _deals(state: State) -> Iterator[Move]:
    for seat in (seat for seat in state.seats if state.dealing and not state.players[seat].dealt):
        for fruits in combinations_with_replacement(FRUITS, DEAL):
            yield moves.Deal(seat, fruits)


def _for_anyone(kind: Callable[[int, str], Move]) -> Callable[[State], Iterator[Move]]:
    return lambda state: (kind(seat, fruit) for seat in state.playing for fruit in FRUITS)


def _in_turn(kind: Callable[[int, str], Move]) -> Callable[[State], Iterator[Move]]:
    return lambda state: (kind(state.turn, fruit) for fruit in FRUITS)


#: The fruits of a basket or a deal come in one order only.
CANDIDATES: Mapping[type[Move], Callable[[State], Iterable[Move]]] = {
    moves.Basket: _baskets,
    moves.Lay: _for_anyone(moves.Lay),
    moves.Unlay: _for_anyone(moves.Unlay),
    moves.Finish: lambda state: map(moves.Finish, state.filling),
    moves.Deal: _deals,
    moves.Flip: lambda state: map(moves.Flip, FRUITS),
    moves.Discard: _in_turn(moves.Discard),
    moves.Draw: _in_turn(moves.Draw),
    moves.Pass: _in_turn(moves.Pass),
}
