"""What a move in Guju Guju can bring about."""

from companion.engine.moves import Event
from companion.games.guju_guju.rules.moves import Tops


class IdentityChosen(Event):
    seat: int
    fruit: str


class WentOut(Event):
    seats: tuple[int, ...]


class CardsCounted(Event):
    seat: int
    cards: int


class LeadersNamed(Event):
    fruits: tuple[str, ...]


class TopsKnown(Event):
    tops: Tops


class Called(Event):
    seat: int
    pile: int
    under: str
    fruit: str


class Covered(Event):
    seat: int
    pile: int
    under: str
    fruit: str


class FrenzyBegan(Event):
    pass


class FrenzyEnded(Event):
    pass


class WrongCover(Event):
    pass


class LastCardPlayed(Event):
    pass


class PileTaken(Event):
    seat: int
    cards: int
    #: What was on top of it, and what was put in its place.
    top: str
    fruit: str


class ModeChanged(Event):
    mode: str


class IdentityCorrected(Event):
    seat: int
    fruit: str


class OutCorrected(Event):
    seats: tuple[int, ...]


class CardsCorrected(Event):
    seat: int
    cards: int


class TopsCorrected(Event):
    tops: Tops


class LeadersCorrected(Event):
    fruits: tuple[str, ...]


class PileCorrected(Event):
    pile: int
    fruit: str


class DealStands(Event):
    pass


class LeftAlone(Event):
    seat: int
