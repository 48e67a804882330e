"""How much of a game is tapped in, changed during play."""

from companion.games.guju_guju.options import TRACKING
from companion.games.guju_guju.rules.moves import Track
from companion.games.guju_guju.rules.state import State
from companion.games.guju_guju.screens.keys import MOVES
from companion.language import _
from companion.ui.modes import modes_menu
from companion.ui.panels import Menu


def modes_screen(state: State) -> Menu:
    kept = _("Play on with the cards as they lie")
    return modes_menu(TRACKING, state.mode, lambda mode: MOVES.key(state, Track(mode)), kept)
