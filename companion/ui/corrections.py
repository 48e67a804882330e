"""The way into "The table says otherwise", which is the same in every game."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar

from companion.engine.moves import Move
from companion.engine.seats import End, FixTurn, Leave, SeatedState, check_seat
from companion.engine.values import replace
from companion.formats.lines import FIX, Line, line
from companion.language import _
from companion.ui.buttons import Button, MoveButtons, Tap, back_button, draft_button
from companion.ui.panels import Panel
from companion.ui.prompts import DraftDoesNotFit

S = TypeVar("S", bound=SeatedState[Any])
R = TypeVar("R")


def player_draft(seat: int, *what: object) -> str:
    return line(seat, FIX, *what)


def table_draft(*what: object) -> str:
    return line(None, FIX, *what)


def route(
    state: S,
    draft: Line,
    for_table: Callable[[S, Line], R],
    for_player: Callable[[S, int, Line], R],
) -> R:
    if draft.seat is None:
        return for_table(state, draft)
    check_seat(state, draft.seat)
    return for_player(state, draft.seat, draft)


def _usable(choices: Iterable[Button]) -> tuple[Button, ...]:
    return tuple(choice for choice in choices if not choice.tap.dim)


class CorrectionMenus(Generic[S]):
    def __init__(self, moves: MoveButtons[S]) -> None:
        self._moves = moves

    def for_table(
        self,
        state: S,
        names: Sequence[str],
        for_player: Callable[[S, int], Iterable[Button]],
        choices: Iterable[Button],
    ) -> Panel:
        """Each player who has something to correct, then the rest, then ending the game."""
        players = (
            draft_button(name, player_draft(seat), seat=seat)
            for seat, name in enumerate(names)
            if _usable(for_player(state, seat))
        )
        end = self._moves.button(state, _("End the game now"), End(), "stop")
        usable = _usable((*players, *choices, end))
        return Panel(
            title=_("The table says otherwise"),
            ask=_("What needs putting right?"),
            draft=FIX,
            note="" if usable else _("Nothing is left to correct here. Use Undo, or the log."),
            choices=usable,
            back=back_button(),
        )

    def for_player(self, seat: int, choices: Iterable[Button]) -> Panel:
        if not (usable := _usable(choices)):
            raise DraftDoesNotFit()
        return Panel(
            seat=seat,
            ask=_("What needs putting right?"),
            draft=player_draft(seat),
            choices=usable,
            back=back_button(FIX),
        )

    def choice(self, state: S, label: str, move: Move, icon: str = "", *, current: bool) -> Button:
        """One of the values that a correction can set. The one that holds now just goes back."""
        button = self._moves.button(state, label, move, icon)
        return (
            replace(button, tap=Tap(button.tap.key, draft=""), current=True) if current else button
        )

    def turn_button(self, state: S, seat: int, icon: str = "rotate") -> Button:
        return self._moves.button(state, _("Make it their turn"), FixTurn(seat), icon)

    def leave_button(self, state: S, seat: int) -> Button:
        return self._moves.button(state, _("Remove from the game"), Leave(seat), "stop")
