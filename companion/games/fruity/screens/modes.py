"""How much of a game is tapped in, changed during play."""

from companion.games.fruity.options import TRACKING
from companion.games.fruity.rules.moves import Track
from companion.games.fruity.rules.state import State
from companion.games.fruity.screens.keys import MOVES
from companion.language import _
from companion.ui.modes import modes_menu
from companion.ui.panels import Menu


def modes_screen(state: State) -> Menu:
    kept = _("Whoever has finished keeps their place")
    return modes_menu(TRACKING, state.mode, lambda mode: MOVES.key(state, Track(mode)), kept)
