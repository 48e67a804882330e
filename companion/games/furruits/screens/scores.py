"""A game in which only each round's totals are entered."""

from companion.engine.values import replace
from companion.formats.lines import Line, line
from companion.games.furruits.rules import moves
from companion.games.furruits.rules.cards import MOST_SCORE
from companion.games.furruits.rules.state import State
from companion.games.furruits.screens.drawing import seat_taps
from companion.games.furruits.screens.prompt import MOVES, Prompt
from companion.language import _
from companion.ui import panels
from companion.ui.buttons import Button, Tap, draft_button
from companion.ui.panels import DONE, Panel

#: No sale that people really make reaches this, so a number that more digits would take past it
#: is complete. A larger one can still be typed, on a pad that waits for Done.
UNLIKELY = 200
_LARGE = "total"


def scores_prompt(state: State, draft: Line | None) -> Prompt | Panel:
    if not (draft and draft.verb == "sell" and draft.seat in state.still_in):
        draft = None
    seat = draft.seat if draft and draft.seat is not None else state.still_in[0]
    args = draft.args if draft else ()

    def enter(coins: int, key: str = DONE) -> Tap:
        return MOVES.tap(state, moves.SellForTotal(seat, coins), key)

    ask = _("Coins in round {round}", round=state.round)
    large = args[:1] == (_LARGE,)
    pad = panels.number_pad(
        Line(seat, "sell", args),
        int(large),
        most=MOST_SCORE,
        done=enter,
        ask=ask,
        back_to=line(seat, "sell"),
    )
    if large:
        return pad
    typed = pad.number if args else ""

    def digit(label: str) -> Button:
        coins, key = int(typed + label), f"digit{label}"
        if coins and coins * 10 < UNLIKELY:
            return Button(label, Tap(key, draft=line(seat, "sell", coins), repeats=True))
        # A second 0 is more likely a bounce than the next player's bust.
        return Button(label, replace(enter(min(coins, MOST_SCORE), key), repeats=bool(typed)))

    delete = Tap("digitDelete", draft=line(seat, "sell", *typed[:-1].split()), repeats=True)
    done = enter(int(typed)) if typed else Tap(DONE, dim=True)
    return Prompt(
        seat=seat,
        ask=ask,
        draft=str(draft or ""),
        seat_taps=seat_taps(state.still_in, "sell"),
        otherwise=_("Tap in the coins first, or 0 for a bust."),
        number=typed,
        digits=(
            *map(digit, "123456789"),
            Button(_("Delete"), delete),
            digit("0"),
            Button(_("Next"), done),
        ),
        aside=draft_button(_("{count} or more", count=UNLIKELY), line(seat, "sell", _LARGE)),
    )
