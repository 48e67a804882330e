"""Which question to ask now."""

from companion.formats.lines import FIX, Line
from companion.games.furruits.rules.state import AGAIN, State
from companion.games.furruits.screens import drawing, effects, hints
from companion.games.furruits.screens.corrections import confirmation_panel, correction_panel
from companion.games.furruits.screens.market import market_prompt
from companion.games.furruits.screens.prompt import Prompt
from companion.games.furruits.screens.quick import quick_prompt
from companion.games.furruits.screens.selling import sale_prompt
from companion.language import _
from companion.ui.panels import Panel


def question(state: State, draft: Line | None) -> Prompt | Panel:
    """A draft that does not belong to the present question is ignored, or raises a Refusal."""
    effect = state.effect

    def begun(verb: str) -> Line | None:
        return draft if draft and draft.verb == verb else None

    if state.confirming and not state.finished:
        return confirmation_panel(state, draft)
    if draft and draft.topic == "fix market" and state.market and not state.finished:
        return market_prompt(state, draft.details)
    if fix := begun(FIX):
        return correction_panel(state, fix)
    if state.finished:
        return Prompt()
    if not state.market:
        return market_prompt(state, draft.args if draft and begun("market") else ())
    if state.quick:
        return quick_prompt(state, draft)
    if begun(hints.DECK) and state.setup.hints:
        return hints.deck_panel(state)
    if begun(effects.STOPS) and (stops := effects.stop_buttons(state)):
        return effects.stop_prompt(stops)
    if not effect:
        sale = begun("sell")
        return sale_prompt(state, sale) if sale else drawing.turn_prompt(state)
    if effect.card == AGAIN:
        return drawing.draw_prompt(state, effect.seat, _("Under two cards: draw again"))
    match effect.card:
        case "apple":
            return drawing.discard_prompt(state, effect.seat, begun("discard"))
        case "inflate":
            return effects.inflate_prompt(state, effect.seat)
        case "swap":
            return effects.swap_prompt(state, effect.seat, begun("swap"))
        case "rotate":
            return effects.rotate_prompt(state, begun("give"))
    return drawing.forced_draw_prompt(state, effect, begun("draw"))
