"""Why a move in Furruits is not allowed."""

from companion.engine.moves import Move
from companion.engine.refusals import IllegalMove
from companion.games.furruits.rules.moves import Target


class Waiting(IllegalMove):
    """Something else comes first."""


class HandUnconfirmed(Waiting):
    seat: int


class SoldUnconfirmed(Waiting):
    pass


class MarketFirst(Waiting):
    round: int


class TurnFirst(Waiting):
    seat: int


class DrawAgainFirst(Waiting):
    seat: int


class DiscardFirst(Waiting):
    seat: int
    owed: int


class InflateFirst(Waiting):
    seat: int


class SwapFirst(Waiting):
    seat: int


class RotateFirst(Waiting):
    givers: list[int]


class ForcedDrawsFirst(Waiting):
    seat: int
    left: int


# Turns and draws


class OutOfRound(IllegalMove):
    seat: int


class DrawOutOfTurn(IllegalMove):
    seat: int
    turn: int


class NoneInDeck(IllegalMove):
    card: str


class NoSuchEffect(IllegalMove):
    card: str
    waiting: Waiting


class OthersEffect(IllegalMove):
    seat: int
    card: str
    owner: int


class WrongDiscardCount(IllegalMove):
    seat: int
    held: int
    owed: int
    fruit_only: bool


class ProtectionUsed(IllegalMove):
    seat: int


class NoBustToSkip(IllegalMove):
    owner: int


# Cards that change hands


class TooFewCards(IllegalMove):
    seat: int
    card: str
    held: int


class AppleStays(IllegalMove):
    pass


class CardIsSafe(IllegalMove):
    seat: int
    card: str


class SwapWithSelf(IllegalMove):
    seat: int


class PassedOver(IllegalMove):
    seat: int
    card: str


class AlreadyGiving(IllegalMove):
    seat: int
    card: str


# Stops


class Unstoppable(IllegalMove):
    card: str


class StopMustWait(IllegalMove):
    seat: int
    waiting: Waiting


class NoStopHeld(IllegalMove):
    seat: int


class StopperIsOut(IllegalMove):
    seat: int


class NothingToStop(IllegalMove):
    seat: int
    target: Target
    others: list[Target]


# The market


class MarketIsOpen(IllegalMove):
    round: int
    waiting: Waiting


class NotOnMarket(IllegalMove):
    fruit: str


class CannotInflate(NotOnMarket):
    pass


class CannotDouble(NotOnMarket):
    pass


class CannotReprice(NotOnMarket):
    pass


class CannotSellSingly(NotOnMarket):
    pass


class TooMuchInflation(IllegalMove):
    most: int


# Sales


class SaleOutOfTurn(IllegalMove):
    seat: int
    turn: int


class OneSetOnly(IllegalMove):
    seat: int


class SetIncomplete(IllegalMove):
    seat: int
    sets: int
    missing: list[str]


class DoubledTwice(IllegalMove):
    seat: int
    fruit: str


class NothingToDouble(IllegalMove):
    seat: int
    fruit: str
    sets: int


class TooFewDoubles(IllegalMove):
    seat: int
    held: int
    needed: int


# Quick mode


class NotInQuickMode(IllegalMove):
    kind: type[Move]


class OnlyInQuickMode(IllegalMove):
    kind: type[Move]


class ScoresOnly(IllegalMove):
    pass


class NotOnTheSheet(IllegalMove):
    pass


class AlreadyScored(IllegalMove):
    seat: int
    round: int
    coins: int


class CardsNotTracked(IllegalMove):
    pass


class AlreadyInMode(IllegalMove):
    mode: str


class RoundUnderWay(IllegalMove):
    pass


class NoAppleToTakeBack(IllegalMove):
    seat: int


class TooFewInBox(IllegalMove):
    seat: int
    card: str
    gone: int
    wanted: int


# Latecomers


class JoinAtRoundStart(IllegalMove):
    pass


# Corrections


class CardsAccountedFor(IllegalMove):
    card: str
    free: int


class NoAppleWentBack(IllegalMove):
    seat: int


class SellerCannotBeBust(IllegalMove):
    seat: int
    coins: int


class AlreadyIn(IllegalMove):
    seat: int


class NoScoreYet(IllegalMove):
    seat: int
    round: int
