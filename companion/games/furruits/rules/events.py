"""What a move in Furruits can bring about."""

from companion.engine.moves import Event
from companion.engine.pile import Pile
from companion.games.furruits.rules.moves import Target
from companion.games.furruits.rules.state import MarketCard, Sale


class MarketOpened(Event):
    round: int
    market: tuple[MarketCard, ...]


class Drew(Event):
    seat: int
    card: str
    forced: bool


class DrewInVain(Event):
    """An effect with nothing to act on."""

    seat: int
    card: str
    forced: bool


class DrewApple(Event):
    seat: int
    second: bool
    forced: bool


class AppleWentBack(Event):
    seat: int
    forced: bool


class Discarded(Event):
    seat: int
    cards: tuple[str, ...]
    bust: bool


class WentBust(Event):
    """In quick mode, where no discard comes between the apple and the bust."""

    seat: int


class Protected(Event):
    seat: int


class BustTakenBack(Event):
    seat: int


class Skipped(Event):
    pass


class Inflated(Event):
    seat: int | None
    fruit: str
    price: int


class Swapped(Event):
    seat: int
    mine: str
    other: int
    theirs: str


class Gave(Event):
    seat: int
    card: str
    receiver: int


class Stopped(Event):
    seat: int
    #: Of the first Stop in this run of them, and how many there now are.
    target: Target
    stops: int
    #: As it now stands, where the target is a Double.
    sale: Sale | None


class Sold(Event):
    sale: Sale


class SoldForTotal(Event):
    seat: int
    coins: int


class Scored(SoldForTotal):
    """On the score sheet."""

    round: int


class ModeChanged(Event):
    mode: str


class RoundDropped(Event):
    round: int


class JoinedRound(Event):
    seat: int
    round: int


class HandCorrected(Event):
    seat: int
    hand: Pile


class AppleStands(Event):
    pass


class ApplesCorrected(Event):
    seat: int
    count: int


class ProtectionCorrected(Event):
    seat: int
    unused: bool


class PutBackIn(Event):
    seat: int


class TakenOut(Event):
    seat: int


class ScoreCorrected(Event):
    seat: int
    round: int
    coins: int
    was: int


class ScoreEmptied(Event):
    seat: int
    round: int
    was: int


class MarketCorrected(Event):
    market: tuple[MarketCard, ...]


class DiscardsCorrected(Event):
    cards: Pile


class SoldCorrected(Event):
    cards: Pile
