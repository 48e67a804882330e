"""Keys with their wording, and the keys that a game's rules give."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar

from companion.engine.moves import Event, Move
from companion.engine.refusals import IllegalMove
from companion.engine.roles import EVERYTHING, Role
from companion.engine.ruleset import Ruleset
from companion.engine.seats import SeatedState
from companion.engine.setup import Setup
from companion.engine.values import Value, replace
from companion.formats.notation import Notation
from companion.language import _
from companion.ui.keys import Enter, Key, Open, Refused

S = TypeVar("S", bound=SeatedState[Any])


class Button(Value):
    label: str
    key: Key
    icon: str = ""
    #: The seat whose colour it wears.
    seat: int | None = None
    detail: str = ""
    #: Of a choice among values, whether this is the one that holds now.
    current: bool = False


class MoveButtons(Generic[S]):
    """Makes one game's keys that enter a move, by trying that move."""

    def __init__(
        self,
        rules: Ruleset[S],
        notation: Notation,
        describe: Callable[[Setup, Event], str],
        seat_names: Callable[[Setup], Sequence[str]] = lambda setup: setup.players,
    ) -> None:
        self.rules, self._notation = rules, notation
        self.describe, self._seat_names = describe, seat_names

    def key(
        self, state: S, move: Move, id: str = "", then: str = "", role: Role = EVERYTHING
    ) -> Enter | Refused:
        """`then` is the draft to go on to."""
        line, rules, before = self._notation.write(move), self.rules, state
        try:
            for each in rules.implied(state, move, role):
                before = rules.apply(before, each).state
            step = rules.apply(before, move)
        except IllegalMove:
            return Refused(id or line, line)
        says = " ".join([self.describe(state.setup, event) for event in step.events])
        up = rules.up(step.state)
        next = self._seat_names(state.setup)[up[0]] if len(up) == 1 else ""
        return Enter(id or line, line, says, next, then)

    def button(self, state: S, label: str, move: Move, icon: str = "", id: str = "") -> Button:
        return Button(label, self.key(state, move, id), icon)


def draft_button(label: str, draft: str, icon: str = "", seat: int | None = None) -> Button:
    return Button(label, Open(f"open {draft}", draft), icon, seat)


def back_button(draft: str = "") -> Button:
    return Button(_("Back"), Open("back", draft), "back")


def also_in_strip(names: Iterable[Button]) -> dict[int, Key]:
    """Where a screen says to tap a player, their name in the strip must do the same."""
    return {
        each.seat: replace(each.key, id=f"strip {each.key.id}")
        for each in names
        if each.seat is not None
    }


def seat_key(seat: int, draft: str) -> Open:
    """A player's name."""
    return Open(f"seat{seat}", draft)
