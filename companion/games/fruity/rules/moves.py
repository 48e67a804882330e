"""The moves of Fruity. Those that all games share are in engine/seats.py."""

from companion.engine.moves import Correction, GroupMove, Move, SeatMove
from companion.engine.pile import Pile

#: The fruit that each slot of a basket asks for. The misprinted slot has two.
Wanted = tuple[tuple[str, ...], ...]


class Basket(SeatMove):
    slots: Wanted


class Lay(SeatMove):
    fruit: str


class Unlay(SeatMove):
    fruit: str


class Deal(SeatMove):
    fruits: tuple[str, ...]


class Flip(Move):
    fruit: str


class Discard(SeatMove):
    fruit: str


class Draw(SeatMove):
    fruit: str


class Pass(SeatMove):
    fruit: str


class Finish(SeatMove):
    pass


class Track(Move):
    mode: str


class FixPlaying(SeatMove, Correction):
    """This child has not finished after all."""


class FixBasket(SeatMove, Correction):
    slots: Wanted


class FixOrder(GroupMove, Correction):
    pass


class FixHand(SeatMove, Correction):
    hand: Pile


class FixLaid(SeatMove, Correction):
    """Of the misprinted slot's two fruits, this one went down and the other is in the hand."""

    fruit: str


class FixDiscards(Correction):
    cards: Pile


class FixReshuffle(Correction):
    pass
