"""From a phone's draft to its screen."""

from collections.abc import Callable
from typing import Any, TypeVar

from companion.engine.game import View
from companion.engine.moves import Move
from companion.engine.roles import Role
from companion.engine.seats import Abandon, End, Leave, SeatedState
from companion.engine.setup import Unnamed
from companion.formats.lines import Line
from companion.ui.buttons import MoveButtons
from companion.ui.corrections import table_draft
from companion.ui.ending import END, ending_panel
from companion.ui.pictures import PICTURE, after_the_answer, pictures_panel

S = TypeVar("S", bound=SeatedState[Any])


def game_view(
    board: Callable[[S, Line | None, Role], View],
    moves: MoveButtons[S],
    unnamed: Unnamed | None = None,
) -> Callable[[S, str, Role], View]:
    """A game's own boards, and the ending and the choice of pictures, which are alike."""

    def view(state: S, text: str, role: Role) -> View:
        draft = after_the_answer(state.setup.faces, Line.parse(text)) if text else None
        if unnamed and draft and draft.verb == PICTURE:
            return pictures_panel(unnamed, state.setup.faces, draft)
        if draft and draft.verb == END:
            return ending_panel(moves, state)
        return board(state, draft, role)

    return view


def shared_draft_of(move: Move) -> str:
    """For the moves that all games share. A game's own `draft_of` ends in this."""
    if isinstance(move, End | Abandon):
        return END
    return table_draft("leave") if isinstance(move, Leave) else ""
