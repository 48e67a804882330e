"""The moves of Guju Guju. Those that all games share are in engine/seats.py."""

from companion.engine.moves import Correction, GroupMove, Move, SeatMove

#: How many piles each fruit tops, in the order of FRUITS.
Tops = tuple[int, ...]


class Identity(SeatMove):
    fruit: str


class Out(GroupMove):
    pass


class CardsLeft(SeatMove):
    cards: int


class CountTops(Move):
    tops: Tops


class Most(Move):
    fruits: tuple[str, ...]


class Layout(Move):
    fruits: tuple[str, ...]


class Flip(SeatMove):
    #: Piles count from 0, like seats.
    pile: int
    fruit: str


class Cover(SeatMove):
    pile: int
    fruit: str


class Replace(SeatMove):
    fruit: str


class Track(Move):
    mode: str


class FixIdentity(SeatMove, Correction):
    fruit: str


class FixOut(GroupMove, Correction):
    pass


class FixCards(SeatMove, Correction):
    cards: int


class FixTops(Correction):
    tops: Tops


class FixMost(Correction):
    fruits: tuple[str, ...]


class FixPile(Correction):
    pile: int
    fruit: str
