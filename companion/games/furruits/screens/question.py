"""Which question to ask now."""

from companion.formats.lines import FIX, Line, line
from companion.games.furruits.rules.state import AGAIN, State
from companion.games.furruits.screens import drawing, effects, hints
from companion.games.furruits.screens.corrections import confirmation_screen, correction_screen
from companion.games.furruits.screens.deck import deck_panel
from companion.games.furruits.screens.market import market_prompt
from companion.games.furruits.screens.prompt import Prompt
from companion.games.furruits.screens.quick import quick_prompt
from companion.games.furruits.screens.scores import scores_prompt
from companion.games.furruits.screens.selling import sale_prompt
from companion.ui.panels import Panel


def question(state: State, draft: Line | None) -> Prompt | Panel:
    """A draft that does not belong to the present question is ignored, or raises a Refusal."""
    effect = state.effect

    def begun(verb: str) -> Line | None:
        return draft if draft and draft.verb == verb else None

    if state.confirming and not state.finished:
        return confirmation_screen(state, draft)
    if fix := begun(FIX):
        return correction_screen(state, fix)
    if state.finished:
        return Prompt()
    if state.scores_only:
        return scores_prompt(state, draft)
    if not state.market:
        return market_prompt(state, draft.args if draft and begun("market") else ())
    if state.quick:
        return quick_prompt(state, draft)
    if (deck := begun(hints.DECK)) and state.setup.hints:
        return deck_panel(state, deck.seat)
    if begun(effects.STOPS) and (stops := effects.stop_buttons(state)):
        return effects.stop_prompt(stops)
    if not effect:
        sale = begun("sell")
        return sale_prompt(state, sale) if sale else drawing.turn_prompt(state)
    if effect.card == AGAIN:
        return drawing.draw_again_prompt(state, effect.seat)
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


def draft_for(state: State, seat: int) -> str:
    if state.scores_only:
        return line(seat, "sell")
    verb = {"rotate": "give", "draw": "draw"}.get(state.effect.card) if state.effect else None
    return line(seat, verb) if verb else ""
