"""From a phone's draft to its screen."""

from collections.abc import Callable
from typing import Any, TypeVar

from companion.engine.game import View
from companion.engine.seats import SeatedState
from companion.engine.setup import Unnamed
from companion.formats.lines import Line
from companion.ui.pictures import PICTURE, pictures_panel

S = TypeVar("S", bound=SeatedState[Any])


def game_view(
    board: Callable[[S, Line | None], View], unnamed: Unnamed | None = None
) -> Callable[[S, str], View]:
    """A game's own boards, and the choice of pictures, which is the same in every game."""

    def view(state: S, text: str) -> View:
        draft = Line.parse(text) if text else None
        if unnamed and draft and draft.verb == PICTURE:
            return pictures_panel(unnamed, state.setup.faces, draft)
        return board(state, draft)

    return view
