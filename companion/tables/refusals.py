"""Why a table does not take a change."""

from companion.engine.refusals import Refusal


class LinkEnded(Refusal):
    pass


class TableDeleted(Refusal):
    pass


class NoSuchGame(Refusal):
    pass


class PlayedElsewhere(Refusal):
    pass


class NotOverYet(Refusal):
    pass


class TooFewLeft(Refusal):
    pass


class TooManyWaiting(Refusal):
    pass


class WhoIsThis(Refusal):
    """A typed name may or may not mean this person."""

    person: int
    name: str


class Namesake(Refusal):
    """Someone new has the name of one of the club's people."""

    name: str


class AlreadyHere(Refusal):
    name: str


class NobodyToChoose(Refusal):
    pass


class UnknownPhone(Refusal):
    pass


class NothingToUndo(Refusal):
    pass


class ResultSettled(Refusal):
    pass


class NothingToRedo(Refusal):
    pass


class TooManyMoves(Refusal):
    most: int


class TooManyEntries(Refusal):
    most: int


class EmptyEdit(Refusal):
    pass


class EditOvertaken(Refusal):
    pass


class TooManyEdits(Refusal):
    pass


class UnreadableGame(Refusal):
    """What is stored does not make a game. It is left as it is."""

    cause: Refusal


class UnknownGame(Refusal):
    pass


class UnknownEntry(Refusal):
    pass


class NoGameYet(Refusal):
    pass


class NotTwoPeople(Refusal):
    pass


class SatTogether(Refusal):
    one: str
    other: str


class HasGames(Refusal):
    name: str


class SitsElsewhere(Refusal):
    name: str


class TournamentGameFirst(Refusal):
    pass


class NeedsAnswers(Refusal):
    """An import cannot go ahead until its questions are answered."""


class GameForked(Refusal):
    """A table that would join the club has one of its games too, and both have changed it."""


class PeopleChanged(Refusal):
    pass
