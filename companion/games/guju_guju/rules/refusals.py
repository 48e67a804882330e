"""Why a setup or a move in Guju Guju is not allowed."""

from companion.engine.refusals import BadSetup, IllegalMove


class TooManyForAdvanced(BadSetup):
    players: int


class DealTooLarge(BadSetup):
    piles: int
    players: int
    hand: int


class NewDealTooLarge(IllegalMove):
    piles: int
    players: int
    hand: int


class OnlyCardByCard(IllegalMove):
    pass


class OnlyWithResults(IllegalMove):
    pass


class AlreadyInMode(IllegalMove):
    pass


class TooLateToTrackMore(IllegalMove):
    pass


class OnlyAdvanced(IllegalMove):
    pass


# Identities


class IdentitiesFirst(IllegalMove):
    seats: list[int]


class HasIdentity(IllegalMove):
    seat: int
    fruit: str


class IdentityTaken(IllegalMove):
    holder: int
    fruit: str


# The result


class AlreadyOut(IllegalMove):
    seats: list[int]


class StillHoldsCards(IllegalMove):
    seat: int
    cards: int


class OthersHoldTooMany(IllegalMove):
    pass


class HandIsEmpty(IllegalMove):
    seat: int


class AlreadyCounted(IllegalMove):
    seat: int
    cards: int


class MustHaveGoneOut(IllegalMove):
    seat: int


class MoreThanDealt(IllegalMove):
    seat: int
    dealt: int
    most: int


class TopsAlreadyEntered(IllegalMove):
    pass


class TopsDoNotAddUp(IllegalMove):
    total: int
    piles: int


class WholeCountNeeded(IllegalMove):
    pass


class ImpossibleLead(IllegalMove):
    leaders: int
    piles: int


# Card by card


class AlreadyLaidOut(IllegalMove):
    pass


class WrongPileCount(IllegalMove):
    given: int
    piles: int


class LayoutFirst(IllegalMove):
    pass


class NoSuchPile(IllegalMove):
    pile: int
    piles: int


class FrenzyFirst(IllegalMove):
    fruit: str


class CallOutOfTurn(IllegalMove):
    seat: int
    turn: int


class PenaltyFirst(IllegalMove):
    seat: int
    pile: int


class NoPenalty(IllegalMove):
    pass


class AllOnTable(IllegalMove):
    fruit: str


# Corrections


class NoIdentityToCorrect(IllegalMove):
    seat: int


class NoCardsCounted(IllegalMove):
    pass


class CardsAccountedFor(IllegalMove):
    seat: int
    most: int


class SomeoneWentOut(IllegalMove):
    seat: int


class NoTopsToCorrect(IllegalMove):
    pass


class MoveUnsettled(IllegalMove):
    seat: int


class NotLaidOut(IllegalMove):
    pass
