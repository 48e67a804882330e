"""Why a move in Fruity is not allowed."""

from companion.engine.refusals import IllegalMove


class OnlyCardByCard(IllegalMove):
    pass


class OnlyWithBaskets(IllegalMove):
    pass


class OnlyWithResults(IllegalMove):
    pass


class NoFruitEntered(IllegalMove):
    pass


class AlreadyInMode(IllegalMove):
    pass


class TooLateToTrackMore(IllegalMove):
    pass


# Just the result


class AlreadyFinished(IllegalMove):
    seat: int


class NoPlaceToTakeBack(IllegalMove):
    seat: int


class LastAnyway(IllegalMove):
    seat: int


# Baskets


class BasketAlreadyEntered(IllegalMove):
    seat: int


class TwoMisprints(IllegalMove):
    pass


class RepeatedFruit(IllegalMove):
    seat: int


class MisprintTaken(IllegalMove):
    holder: int


class BasketTaken(IllegalMove):
    holder: int


class NoBasketYet(IllegalMove):
    seat: int


class NotInBasket(IllegalMove):
    seat: int
    fruit: str


class SlotFilled(IllegalMove):
    seat: int
    fruit: str


class LaidAlready(IllegalMove):
    seat: int
    fruit: str


class AllFourLaid(IllegalMove):
    fruit: str
    holders: list[int]


class NotLaid(IllegalMove):
    seat: int
    fruit: str


# Card by card


class Awaited(IllegalMove):
    """A move out of its order. `due` is what the seat that is `up` has to enter first."""

    seat: int | None
    up: int
    due: str


class TooLateToFlip(IllegalMove):
    awaited: Awaited


class AlreadyDealt(IllegalMove):
    seat: int


class FifthCopy(IllegalMove):
    fruit: str


class NotInHand(IllegalMove):
    seat: int
    fruit: str


class NobodyToPassTo(IllegalMove):
    seat: int


# Corrections


class NoBasketToCorrect(IllegalMove):
    seat: int


class NotTheFinishers(IllegalMove):
    finishers: list[int]


class HandTooLarge(IllegalMove):
    most: int


class TooManyCopies(IllegalMove):
    fruit: str


class NoChoiceOfFruit(IllegalMove):
    seat: int
    fruit: str


class FinisherHasNoTurn(IllegalMove):
    seat: int


class NotUnderWay(IllegalMove):
    pass
