"""Changing how much of a game is tapped in: the menu, and the sentence for the log."""

from collections.abc import Callable

from companion.engine.setup import Choice
from companion.language import _
from companion.ui.buttons import Button, back_button
from companion.ui.keys import Key, unchanged
from companion.ui.panels import Menu

#: The draft that offers the modes.
MODES = "track"
_SIGNS = {
    "cards": "every-card",
    "quick": "quick",
    "scores": "sheet",
    "baskets": "shopping",
    "result": "medal",
}


def modes_menu(tracking: Choice, now: str, switch_to: Callable[[str], Key], kept: str) -> Menu:
    """`kept` says what a change of mode does not lose."""

    def choice(mode: str) -> Button:
        key = switch_to(mode)
        return Button(
            _(tracking.values[mode]),
            unchanged(key.id) if mode == now else key,
            _SIGNS[mode],
            detail=_(tracking.details[mode]),
            current=mode == now,
        )

    return Menu(
        title=_(tracking.title),
        ask=kept,
        draft=MODES,
        choices=tuple(map(choice, tracking.values)),
        back=back_button(),
    )


def mode_changed(tracking: Choice, mode: str) -> str:
    return _("The mode from now on: {mode}.", mode=_(tracking.values[mode]))
