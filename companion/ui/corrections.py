"""The way into "Fix a mistake", which is the same in every game."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar

from companion.engine.moves import Move
from companion.engine.pile import Pile
from companion.engine.seats import FixTurn, Leave, SeatedState, check_seat
from companion.engine.values import replace
from companion.formats.lines import FIX, Line, line
from companion.language import _
from companion.ui.buttons import Button, MoveButtons, back_button, draft_button
from companion.ui.keys import Open, unchanged
from companion.ui.panels import Menu, Panel
from companion.ui.screens import DraftDoesNotFit
from companion.ui.short_names import HEADING, shortened

S = TypeVar("S", bound=SeatedState[Any])
R = TypeVar("R")


class FixMenu(Menu, kw_only=True):
    """The corrections that have no place on the board, and the way to the log."""

    template = "panels/fix.html"

    #: Whether a tap on the board leads to the others.
    more_on_the_board: bool


def fix_key(draft: str, id: str = "") -> Open:
    """For something on the board that may be wrong: it opens that thing's own correction."""
    return Open(f"fix {id or draft}", draft, corrects=True)


def player_draft(seat: int, *what: object) -> str:
    return line(seat, FIX, *what)


def table_draft(*what: object) -> str:
    return line(None, FIX, *what)


def every_count(cards: Pile, kinds: Iterable[str]) -> list[str]:
    """A move leaves out the cards of which it has none, and a draft those that are unchanged."""
    return [f"{card}={cards[card]}" for card in kinds]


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
    return tuple(choice for choice in choices if not choice.key.dim)


class CorrectionMenus(Generic[S]):
    def __init__(self, moves: MoveButtons[S]) -> None:
        self._moves = moves

    def for_table(
        self,
        state: S,
        draft: Line,
        names: Sequence[str],
        for_player: Callable[[S, int], Iterable[Button]],
        choices: Iterable[Button],
        more_on_the_board: bool = True,
    ) -> Panel:
        """Each player who has something to correct, then the rest."""
        if draft.topic == table_draft("leave"):
            return self._who_is_leaving(state, names)
        players = (
            draft_button(name, player_draft(seat), "player", seat)
            for seat, name in enumerate(shortened(tuple(names), HEADING))
            if _usable(for_player(state, seat))
        )
        return FixMenu(
            title=_("Fix a mistake"),
            ask=_("What needs putting right?"),
            draft=FIX,
            choices=_usable((*players, *choices)),
            more_on_the_board=more_on_the_board,
            back=back_button(),
        )

    def _who_is_leaving(self, state: S, names: Sequence[str]) -> Panel:
        leavers = _usable(
            replace(self._moves.button(state, name, Leave(seat), "player"), seat=seat)
            for seat, name in enumerate(shortened(tuple(names), HEADING))
        )
        rules = self._moves.rules
        seats = (each.seat for each in leavers if each.seat is not None)
        ends = leavers and all(rules.apply(state, Leave(seat)).state.finished for seat in seats)
        return Menu(
            title=_("Someone is leaving"),
            ask=_("Who? That ends the game.") if ends else _("Who? The others play on."),
            draft=table_draft("leave"),
            note="" if leavers else _("Nobody can leave now: the game is over, or needs them all."),
            choices=leavers,
            back=back_button(),
        )

    def for_player(self, seat: int, choices: Iterable[Button]) -> Panel:
        if not (usable := _usable(choices)):
            raise DraftDoesNotFit()
        return Menu(
            seat=seat,
            ask=_("What needs putting right?"),
            draft=player_draft(seat),
            choices=usable,
            back=back_button(),
        )

    def choice(self, state: S, label: str, move: Move, icon: str = "", *, current: bool) -> Button:
        """One of the values that a correction can set."""
        button = self._moves.button(state, label, move, icon)
        return replace(button, key=unchanged(button.key.id), current=True) if current else button

    def turn_button(self, state: S, seat: int) -> Button:
        return self._moves.button(state, _("Make it their turn"), FixTurn(seat), "turn")
