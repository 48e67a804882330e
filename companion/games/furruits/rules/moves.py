"""The moves of Furruits. Those that all games share are in engine/seats.py."""

from collections.abc import Sequence
from typing import Self

from companion.engine.moves import Correction, Move, RoundMove, SeatMove
from companion.engine.pile import Pile
from companion.engine.values import Leaf, replace

#: A number for each of some fruits.
Amounts = tuple[tuple[str, int], ...]


class Target(Leaf):
    """What a Stop cancels: a card, and for a Double the fruit that it is on."""

    card: str
    fruit: str | None = None


class Terms(Leaf):
    """What a seller chooses."""

    sets: int = 0
    doubles: tuple[str, ...] = ()
    #: The fruit sold outside sets. Only for quick mode, which does not know the hand.
    fruit: Amounts = ()


class OpenMarket(Move):
    coins: Amounts


class Draw(SeatMove):
    card: str


class Discard(SeatMove):
    cards: tuple[str, ...]


class Protect(SeatMove):
    pass


class Skip(Move):
    pass


class Inflate(SeatMove):
    fruit: str


class Swap(SeatMove):
    mine: str
    other: int
    theirs: str

    def renumbered(self, seats: Sequence[int]) -> Self:
        return replace(self, seat=seats[self.seat], other=seats[self.other])


class Give(SeatMove):
    card: str


class Stop(SeatMove):
    target: Target


class Sell(SeatMove):
    terms: Terms = Terms()


class Track(Move):
    #: "cards", "quick" or "scores".
    mode: str


class QuickInflate(Move):
    fruit: str


class QuickApple(SeatMove):
    pass


class ProtectLast(SeatMove):
    """Protection against a Bad Apple that has been entered already."""


class SellForTotal(SeatMove):
    coins: int


class Score(RoundMove):
    """An empty cell of the score sheet, in any round."""

    coins: int
    #: With no coins, it tells a bust from a sale of nothing.
    bust: bool = False


class FixHand(SeatMove, Correction):
    hand: Pile


class FixHeld(SeatMove, Correction):
    """The hand that a Bad Apple met, which went back for seeming to be under two cards."""

    hand: Pile


class FixApples(SeatMove, Correction):
    count: int


class FixProtection(SeatMove, Correction):
    unused: bool


class FixIn(SeatMove, Correction):
    pass


class FixOut(SeatMove, Correction):
    pass


class FixScore(RoundMove, Correction):
    coins: int
    bust: bool = False


class EmptyScore(RoundMove, Correction):
    pass


class FixMarket(Correction):
    coins: Amounts


class FixPrices(Correction):
    coins: Amounts


class FixInflation(Correction):
    inflation: Amounts


class FixDiscards(Correction):
    cards: Pile


class FixSold(Correction):
    cards: Pile
