"""A game in which only each round's totals are entered."""

from companion.formats.lines import Line, line
from companion.games.furruits.rules import moves
from companion.games.furruits.rules.cards import MOST_SCORE
from companion.games.furruits.rules.state import State
from companion.games.furruits.screens.drawing import seat_keys
from companion.games.furruits.screens.prompt import MOVES, Prompt
from companion.language import _
from companion.ui.keys import DONE, Key
from companion.ui.pad import pad


def scores_prompt(state: State, draft: Line | None) -> Prompt:
    if not (draft and draft.verb == "sell" and draft.seat in state.still_in):
        draft = None
    seat = draft.seat if draft and draft.seat is not None else state.still_in[0]
    args = draft.args if draft else ()

    def enter(coins: int) -> Key:
        return MOVES.key(state, moves.SellForTotal(seat, coins), DONE)

    return Prompt(
        seat=seat,
        ask=_("Coins in round {round}", round=state.round),
        draft=str(draft or ""),
        seat_keys=seat_keys(state.still_in, "sell"),
        pad=pad(line(seat, "sell"), args, enter, MOST_SCORE),
    )
