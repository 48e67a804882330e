"""Just the result: a key for each child."""

from collections.abc import Mapping

from companion.engine.values import replace
from companion.formats.lines import Line, line
from companion.games.fruity.rules import moves
from companion.games.fruity.rules.state import State
from companion.games.fruity.screens.keys import MOVES
from companion.language import _, ordinal
from companion.ui.keys import DONE, Key, Open
from companion.ui.screens import Screen
from companion.ui.short_names import KEY, shortened


class FinishersScreen(Screen, kw_only=True):
    template = "games/fruity/screens/finishers.html"

    #: For each child who is still playing.
    keys: Mapping[int, Key]
    #: The child whom `main` would enter.
    picked: int | None = None


def finishers_screen(state: State, draft: Line | None) -> FinishersScreen:
    screen = FinishersScreen(
        title=_("Who finished {place}?", place=ordinal(len(state.finishers) + 1)),
        ask=_("Tap each child when their basket is full"),
        keys={seat: _name_key(state, seat) for seat in state.filling},
    )
    picked = draft.seat if draft and draft.verb == "finish" and not state.places else None
    if picked is None or picked not in state.filling:
        return screen
    label = _("{name} finished first", name=shortened(state.setup.players, KEY)[picked])
    return replace(
        screen,
        ask=_("If that is right, tap the button below"),
        draft=line(picked, "finish"),
        picked=picked,
        main=MOVES.button(state, label, moves.Finish(picked), "done", id=DONE),
    )


def _name_key(state: State, seat: int) -> Key:
    """The winner takes a second key: this screen comes up under the thumb that began the game."""
    move, finish = moves.Finish(seat), line(seat, "finish")
    return MOVES.key(state, move) if state.places else Open(finish, finish)
