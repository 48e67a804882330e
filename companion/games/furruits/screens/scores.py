"""A game in which only each round's totals are entered."""

from companion.formats.lines import Line
from companion.games.furruits.rules import moves
from companion.games.furruits.rules.cards import MOST_SCORE
from companion.games.furruits.rules.state import State
from companion.games.furruits.screens.drawing import seat_keys
from companion.games.furruits.screens.prompt import MOVES, Prompt
from companion.language import _
from companion.ui import panels
from companion.ui.buttons import Button
from companion.ui.keys import Dim, Key
from companion.ui.panels import DONE


def scores_prompt(state: State, draft: Line | None) -> Prompt:
    if not (draft and draft.verb == "sell" and draft.seat in state.still_in):
        draft = None
    seat = draft.seat if draft and draft.seat is not None else state.still_in[0]
    args = draft.args if draft else ()

    def enter(coins: int) -> Key:
        if not args:
            return Dim(DONE, _("Tap in the coins first, or 0 for a bust."))
        return MOVES.key(state, moves.SellForTotal(seat, coins), DONE)

    ask = _("Coins in round {round}", round=state.round)
    typing = Line(seat, "sell", args)
    pad = panels.number_pad(typing, 0, most=MOST_SCORE, done=enter, ask=ask, back_to="")
    assert pad.main
    *digits, _clear, zero, delete = pad.digits
    return Prompt(
        seat=seat,
        ask=ask,
        draft=str(draft or ""),
        seat_keys=seat_keys(state.still_in, "sell"),
        number=pad.number if args else "",
        digits=(*digits, delete, zero, Button(_("Next"), pad.main.key)),
    )
