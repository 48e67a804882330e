"""What a move in Fruity can bring about."""

from companion.engine.moves import Event
from companion.engine.pile import Pile
from companion.games.fruity.rules.moves import Wanted


class BasketEntered(Event):
    seat: int
    slots: Wanted


class Laid(Event):
    seat: int
    fruit: str


class TookBack(Event):
    seat: int
    fruit: str


class Dealt(Event):
    seat: int
    fruits: tuple[str, ...]


class Flipped(Event):
    fruit: str


class Discarded(Event):
    seat: int
    fruit: str


class Drew(Event):
    seat: int
    fruit: str
    reshuffled: bool


class Passed(Event):
    seat: int
    fruit: str
    taker: int


class LaidFromHand(Event):
    seat: int
    fruits: tuple[str, ...]


class BasketFilled(Event):
    seat: int
    rank: int


class Finished(BasketFilled):
    """The same, in a game whose baskets are not entered."""


class CameLast(Event):
    seat: int
    rank: int


class PlaceTakenBack(Event):
    seat: int


class ModeChanged(Event):
    mode: str


class BasketCorrected(Event):
    seat: int
    slots: Wanted


class HandCorrected(Event):
    seat: int
    hand: Pile


class OrderCorrected(Event):
    seats: tuple[int, ...]


class LaidCorrected(Event):
    seat: int
    fruit: str
    was: str


class DiscardsCorrected(Event):
    cards: Pile


class Reshuffled(Event):
    pass
