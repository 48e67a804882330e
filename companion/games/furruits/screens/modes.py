"""How much of a game is tapped in: at setup, and changed during play."""

from companion.games.furruits.options import TRACKING
from companion.games.furruits.rules import moves
from companion.games.furruits.rules.state import State
from companion.games.furruits.screens.keypad import MOVES
from companion.language import _
from companion.ui.buttons import Button, back_button
from companion.ui.keys import Open
from companion.ui.panels import Menu

#: The draft that offers the modes.
MODES = "track"
_SIGNS = {"cards": "every-card", "quick": "quick", "scores": "sheet"}


def modes_menu(state: State) -> Menu:
    def choice(mode: str) -> Button:
        now, key = mode == state.mode, MOVES.key(state, moves.Track(mode))
        label, detail = _(TRACKING.values[mode]), _(TRACKING.details[mode])
        return Button(label, Open(key.id, "") if now else key, _SIGNS[mode], None, detail, now)

    return Menu(
        title=_(TRACKING.title),
        ask=_("The scores so far are kept"),
        draft=MODES,
        choices=tuple(map(choice, TRACKING.values)),
        back=back_button(),
    )
