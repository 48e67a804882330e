"""What a button does. A game's view offers these; the page knows no rules."""

from typing import NamedTuple


class Tap(NamedTuple):
    """Enters `move`, or carries on to `draft`: a move still being put together on one phone.

    With both, the phone goes on to the draft once the move is saved.
    A dim tap is not allowed now. The rules' refusal of its move says why, or else `why` does.
    `key` names the button across boards. When all its words are in a move that another phone has
    just entered, the page takes the tap for a second report of the same thing, and asks.
    """

    key: str
    move: str | None = None
    draft: str | None = None
    dim: bool = False
    why: str = ""
    #: Quick taps in a row are meant, as on a stepper.
    repeats: bool = False


class Action(NamedTuple):
    """A tap with its wording."""

    label: str
    tap: Tap
    icon: str = ""
    #: The seat whose colour it wears.
    seat: int | None = None
    detail: str = ""


def back(draft: str = "") -> Action:
    return Action("Back", Tap("back", draft=draft), "back")
