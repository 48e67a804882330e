"""How much of a game is tapped in: at setup, and changed during play."""

from companion.engine.setup import Choice
from companion.games.furruits.rules import moves
from companion.games.furruits.rules.state import State
from companion.games.furruits.screens.keypad import MOVES
from companion.language import N_, _
from companion.ui.buttons import Button, back_button
from companion.ui.keys import Open
from companion.ui.panels import Menu

#: The draft that offers the modes.
MODES = "track"
TRACKING = Choice(
    "tracking",
    N_("What will you tap in?"),
    {"cards": N_("Every card"), "quick": N_("Quick"), "scores": N_("Just the scores")},
    details={
        "cards": N_("About 210 taps. Checks each move, and gives the odds."),
        "quick": N_("About 95 taps: markets, apples and sales. Does the sums."),
        "scores": N_("About 30 taps. You add up each sale."),
    },
    house_rule=False,
)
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
