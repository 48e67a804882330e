"""How much of a game is tapped in, changed during play."""

from companion.games.furruits.options import TRACKING
from companion.games.furruits.rules.moves import Track
from companion.games.furruits.rules.state import State
from companion.games.furruits.screens.keypad import MOVES
from companion.language import _
from companion.ui.modes import modes_menu
from companion.ui.panels import Menu


def modes_screen(state: State) -> Menu:
    kept = _("The scores so far are kept")
    return modes_menu(TRACKING, state.mode, lambda mode: MOVES.key(state, Track(mode)), kept)
