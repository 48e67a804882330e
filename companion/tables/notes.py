"""Things that happened at a table without being moves. They are stored as a code and its facts."""

from companion.engine.values import Value
from companion.storage.phones import Duty
from companion.storage.rows import Garbled, from_json


class _Note(Value, tag_field="note"):
    pass


class GameDeleted(_Note, tag="game-deleted"):
    pass


class PastGameChanged(_Note, tag="past-game"):
    """Only earlier versions wrote it."""


class FacesChanged(_Note, tag="faces"):
    pass


class HintsSwitched(_Note, tag="hints"):
    on: bool


class Renamed(_Note, tag="renamed"):
    #: Each old name with its new one.
    names: tuple[tuple[str, str], ...]


class Chosen(_Note, tag="chosen"):
    """Who has to answer the present question, such as a forced draw. Every phone opens on them."""

    seat: int


class DutyTaken(_Note, tag="duty"):
    #: None if the phone has only said whose it is.
    duty: Duty | None
    #: Whose phone it is, if that is known; and whom it has taken over from their own phone.
    name: str = ""
    also_for: str = ""


class _About(_Note):
    #: As they were called then.
    name: str


class Arrived(_About, tag="arrived"):
    """Is waiting for a seat."""

    next_game: bool = False


class NotWaiting(_About, tag="not-waiting"):
    pass


class SitsOut(_About, tag="sits-out"):
    """Has played this game to its end, and will not play the next."""


Note = (
    Arrived
    | Chosen
    | DutyTaken
    | FacesChanged
    | GameDeleted
    | HintsSwitched
    | NotWaiting
    | PastGameChanged
    | Renamed
    | SitsOut
)

# Database 1 stored notes as English sentences.
_SENTENCES: dict[str, Note] = {
    "A game was deleted from the history.": GameDeleted(),
    "Cards were given new names or pictures.": FacesChanged(),
    "Hints were switched on.": HintsSwitched(on=True),
    "Hints were switched off.": HintsSwitched(on=False),
}


def read_note(text: str) -> Note | None:
    """None for an old rename, whose names cannot be told from its sentence for certain."""
    try:
        return _SENTENCES.get(text) or from_json(text, Note)
    except Garbled:
        return None
