"""What a key does, as data. The page reads it as JSON, and so needs to know no rules.

A key's `id` names it from board to board: "purrear" is one key whoever is up, and whether it
draws or discards. static/js/table/types.ts has the same types.
"""

from typing import ClassVar

from companion.engine.values import Value

#: The id of the key that enters what a pad or a panel shows.
DONE = "done"
#: The draft of an answer that changes nothing. See `unchanged`.
UNCHANGED = "unchanged"


class NumberStep(Value, tag_field="kind", tag="step"):
    """How a stepper changes the number in `field`, so that the page can show it at once."""

    field: str
    #: The number after one tap.
    to: int
    by: int
    least: int
    most: int


class Digit(Value, tag_field="kind", tag="digit"):
    """The same for a key of the number pad."""

    #: A digit, a sign, or "delete".
    typed: str
    #: What the pad holds after one tap.
    to: str


class _Key(Value, tag_field="kind", omit_defaults=True):
    id: str
    dim: ClassVar[bool] = False


class Enter(_Key, tag="enter"):
    """Enters a move, and goes on to the draft `then`."""

    move: str
    #: The sentence that the log will have.
    says: str
    #: The name of whoever is up after it, if that is one player.
    next: str = ""
    then: str = ""


class Refused(_Key, tag="refused"):
    """A move that the rules refuse. It is sent all the same, and the answer offers a correction."""

    move: str
    dim: ClassVar[bool] = True


class Early(_Key, tag="early"):
    """For a player's next turn. A tap waits on the phone until that turn brings the real key."""

    #: What that key will enter, if it is known.
    move: str = ""


class Open(_Key, tag="open"):
    """Opens a draft: a move that one phone is putting together."""

    draft: str
    number: NumberStep | Digit | None = None
    #: It opens the correction of something on the board, and answers no question.
    corrects: bool = False


class Post(_Key, tag="post"):
    """Changes the table in some other way than by a move, and goes on to the draft `then`."""

    path: str
    then: str = ""
    #: It only tells other phones of a choice, so in an edit of the past it stays on this one.
    chooses: bool = False


class Rewind(_Key, tag="rewind"):
    """Undo or Redo. Straight after the same on another phone, it asks first."""

    #: It names the entry.
    path: str
    says: str
    #: If the last entry did the same: its tap's id, and the address of the screen that asks.
    repeats: str = ""
    ask: str = ""


class Go(_Key, tag="go"):
    """Shows another screen, such as the log, on this phone alone."""

    query: str
    number: NumberStep | None = None
    #: That screen goes on with the half-entered move, which is done once something is saved there.
    finishes: bool = False


class Dim(_Key, tag="dim"):
    """Does nothing now, and says why."""

    why: str
    number: NumberStep | Digit | None = None
    dim: ClassVar[bool] = True


Key = Enter | Refused | Early | Open | Post | Rewind | Go | Dim


def unchanged(id: str = DONE) -> Open:
    """An answer that holds already, so there is no move to enter.

    In the present it only goes back. In an edit it is still an answer, and leads to the preview:
    the entry that is being changed is removed, with nothing in its place.
    """
    return Open(id, UNCHANGED)
