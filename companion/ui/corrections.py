"""The way into "The table says otherwise", which is the same in every game."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeVar

from companion.engine.seats import End, FixTurn, Leave, SeatedState, check_seat
from companion.formats.lines import FIX, Line, line
from companion.language import _
from companion.ui.buttons import Button, MoveButtons, back_button, draft_button
from companion.ui.panels import Panel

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


class CorrectionMenus(Generic[S]):
    def __init__(self, moves: MoveButtons[S]) -> None:
        self._moves = moves

    def for_table(self, state: S, names: Mapping[int, str], choices: Iterable[Button]) -> Panel:
        """Each player, then what belongs to no one of them, then ending the game."""
        players = (draft_button(name, player_draft(s), seat=s) for s, name in names.items())
        end = self._moves.button(state, _("End the game now"), End(), "stop")
        return Panel(
            title=_("The table says otherwise"),
            ask=_("What needs putting right?"),
            draft=FIX,
            choices=(*players, *choices, *([] if state.finished else [end])),
            back=back_button(),
        )

    def for_player(self, seat: int, choices: Iterable[Button]) -> Panel:
        return Panel(
            seat=seat,
            ask=_("What needs putting right?"),
            draft=player_draft(seat),
            choices=tuple(choices),
            back=back_button(FIX),
        )

    def turn_button(self, state: S, seat: int, icon: str = "rotate") -> Button:
        return self._moves.button(state, _("Make it their turn"), FixTurn(seat), icon)

    def leave_button(self, state: S, seat: int) -> Button:
        return self._moves.button(state, _("Remove from the game"), Leave(seat), "stop")
