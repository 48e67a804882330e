"""What a button does. A game's screens offer these; the page knows no rules."""

from typing import Any, Generic, TypeVar

from companion.engine.moves import Move
from companion.engine.refusals import IllegalMove
from companion.engine.ruleset import Ruleset
from companion.engine.seats import SeatedState
from companion.engine.values import Value
from companion.formats.notation import Notation
from companion.language import _

S = TypeVar("S", bound=SeatedState[Any])


class Tap(Value):
    """Enters the line `move`, or carries on to `draft`: a move that one phone is putting together.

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
    #: Its answer asks something else, so no tap can wait behind it.
    moves_on: bool = False
    #: Where to post it, if it changes the table in some other way than by a move.
    post: str = ""
    #: What to call it while it is not saved, if its label does not say enough.
    words: str = ""


class Button(Value):
    """A tap with its wording."""

    label: str
    tap: Tap
    icon: str = ""
    #: The seat whose colour it wears.
    seat: int | None = None
    detail: str = ""
    #: Of a choice among values, whether this is the one that holds now.
    current: bool = False


class MoveButtons(Generic[S]):
    """Makes one game's buttons that enter a move. Its rules say which of them are dim."""

    def __init__(self, rules: Ruleset[S], notation: Notation) -> None:
        self._rules, self._notation = rules, notation

    def tap(self, state: S, move: Move, key: str = "", then: str | None = None) -> Tap:
        """`then` is the draft to go on to."""
        line, rules = self._notation.write(move), self._rules
        try:
            after = rules.apply(state, move).state
        except IllegalMove:
            return Tap(key or line, line, then, dim=True)
        moves_on = after.finished or rules.unfinished(after) != rules.unfinished(state)
        return Tap(key or line, line, then, moves_on=moves_on)

    def button(self, state: S, label: str, move: Move, icon: str = "", key: str = "") -> Button:
        return Button(label, self.tap(state, move, key), icon)


def draft_button(label: str, draft: str, icon: str = "", seat: int | None = None) -> Button:
    return Button(label, Tap(f"open {draft}", draft=draft, moves_on=True), icon, seat)


def back_button(draft: str = "") -> Button:
    return Button(_("Back"), Tap("back", draft=draft), "back")


def seat_tap(seat: int, draft: str) -> Tap:
    """A tap on a player's name."""
    return Tap(f"seat{seat}", draft=draft)
