"""The question that ending a game early asks, which is the same in every game."""

from typing import Any, TypeVar

from companion.engine.outcome import Outcome
from companion.engine.seats import Abandon, End, SeatedState
from companion.engine.values import replace
from companion.language import _
from companion.ui.buttons import Button, MoveButtons, back_button
from companion.ui.keys import Open
from companion.ui.messages import headline
from companion.ui.panels import Panel
from companion.ui.screens import DraftDoesNotFit
from companion.ui.short_names import with_short_names

S = TypeVar("S", bound=SeatedState[Any])

#: The draft that asks.
END = "end"


class EndingPanel(Panel, kw_only=True):
    template = "panels/ending.html"

    abandon: Button
    #: It counts the game as it stands, with this result. Neither is there if nobody would win.
    count: Button | None = None
    outcome: Outcome | None = None
    #: What would not count, and why nobody would win.
    notes: tuple[str, ...] = ()


def end_button() -> Button:
    return Button(_("End the game here"), Open("open end", END))


def ending_panel(moves: MoveButtons[S], state: S) -> EndingPanel:
    if state.finished:
        raise DraftDoesNotFit()
    abandon = moves.button(state, _("Stop with no result"), Abandon(), "end")
    panel = EndingPanel(
        title=_("End the game"),
        ask=_("How should it count?"),
        draft=END,
        abandon=replace(abandon, detail=_("Nobody wins. It does not count.")),
        back=back_button(),
    )
    count = moves.button(state, _("Count it as it stands"), End(), "crown")
    if count.key.dim:
        # A tap on it says what has to be entered first.
        return replace(panel, count=count)
    ended = moves.rules.apply(state, End())
    outcome = with_short_names(moves.rules.outcome(ended.state))
    notes = tuple(moves.describe(state.setup, event) for event in ended.events[1:])
    if outcome.undecided:
        return replace(panel, notes=(*notes, _("Nobody has earned a win yet.")))
    count = replace(count, detail=headline(outcome))
    return replace(panel, count=count, outcome=outcome, notes=notes)
