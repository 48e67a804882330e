"""Which question to ask now."""

from dataclasses import replace

from companion.engine.move import Move, line
from companion.engine.panels import FIX, Panel
from companion.engine.taps import Action, Tap, back
from companion.engine.words import counted
from companion.games.furruits import hints, stops
from companion.games.furruits.asking_cards import (
    ask_discard,
    ask_draw,
    ask_forced_draw,
    ask_inflate,
    ask_rotate,
    ask_swap,
)
from companion.games.furruits.asking_coins import ask_market, ask_sale
from companion.games.furruits.asking_fixes import ask_confirmation, ask_fix
from companion.games.furruits.asking_quick import ask_quick
from companion.games.furruits.prompt import Prompt
from companion.games.furruits.selling import best_sale, coins, left_in_hand, sale_line
from companion.games.furruits.state import State


def ask(state: State, draft: Move | None) -> Prompt | Panel:
    """A draft that does not belong to the present question is ignored, or raises a Refusal."""
    effect = state.effect

    def begun(verb: str) -> Move | None:
        return draft if draft and draft.verb == verb else None

    if state.confirming and not state.finished:
        return ask_confirmation(state, draft)
    if draft and draft.topic == "fix market" and state.market and not state.finished:
        return ask_market(state, draft.args[1:])
    if fix := begun(FIX):
        return ask_fix(state, fix)
    if state.finished:
        return Prompt(seat=None, ask="")
    if not state.market:
        return ask_market(state, draft.args if draft and begun("market") else ())
    if state.quick:
        return ask_quick(state, draft)
    if begun(hints.DECK) and state.setup.hints:
        return hints.deck_panel(state, state.turn)
    if begun("stop") and stops.playable(state):
        choices = tuple(stop_actions(state))
        return Prompt(
            seat=None,
            title="Stop!",
            ask="Who plays it, and on what?",
            draft="stop",
            choices=choices,
            back=back(),
        )
    if not effect:
        sale = begun("sell")
        return ask_sale(state, sale) if sale else _turn(state)
    match effect.card:
        case "again":
            return ask_draw(state, effect.seat, "Under two cards: draw again")
        case "apple":
            return ask_discard(state, effect.seat, begun("discard"))
        case "inflate":
            return ask_inflate(state, effect.seat)
        case "swap":
            return ask_swap(state, effect.seat, begun("swap"))
        case "rotate":
            return ask_rotate(state, begun("give"))
    return ask_forced_draw(state, effect, begun("draw"))


def stop_actions(state: State) -> list[Action]:
    return [
        Action(
            f"{state.who(seat)} stops {stops.target_name(state, target)}",
            Tap(line(seat, "stop", *target), line(seat, "stop", *target)),
            "stop",
            seat,
        )
        for seat, target in stops.playable(state)
    ]


def _turn(state: State) -> Prompt:
    sale = best_sale(state, state.turn)
    sell = Action("Sell", Tap("sell", draft=sale_line(sale)), "coin")
    if state.setup.hints:
        left = left_in_hand(state, sale)
        kept = counted(len(left), "card") if left else "nothing"
        sell = sell._replace(label=f"Sell for {coins(sale)}", detail=f"and keep {kept}")
    return replace(ask_draw(state, state.turn, "Draw a card, or sell"), main=sell)
