"""The way in: hands a move to its rule, then lets play run on."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.move import Form, Move, Rule, read_verb
from companion.games.furruits import drawing, effects, flow, market, selling, stops
from companion.games.furruits.cards import BOX, STALLS
from companion.games.furruits.state import State

VERBS: dict[str, tuple[Form, Rule[State]]] = {
    "market": (Form("market purrear=5 pawberry=2 grrrape=1 fruit4=3", STALLS), market.open_market),
    "draw": (Form("1 draw purrear", 1), drawing.draw),
    "discard": (Form("1 discard purrear double", 1, len(BOX)), drawing.discard),
    "protect": (Form("1 protect"), drawing.protect),
    "skip": (Form("skip"), drawing.skip),
    "inflate": (Form("1 inflate purrear", 1), effects.inflate),
    "swap": (Form("1 swap purrear 2 grrrape", 3), effects.swap),
    "give": (Form("1 give purrear", 1), effects.give),
    "stop": (Form("1 stop swap", 1, 2), stops.stop),
    "sell": (Form("1 sell sets=1 double=purrear,grrrape", 0, 2), selling.sell),
}


def apply(state: State, move: Move) -> State:
    rule = read_verb(move, VERBS, len(state.players))
    if state.finished:
        raise IllegalMove("The game is over. Undo to change how it ended.")
    if not state.market and move.verb != "market":
        raise IllegalMove(flow.waiting_for(state))
    if move.verb != "stop" and (state.looked or state.sale or state.dispute):
        state = replace(state, looked=False, sale=None, dispute=None)
    return flow.run_on(rule(state, move.seat or 0, move.args))


def independent(state: State, move: Move, missed: Sequence[Move]) -> bool:
    """Players choose their cards for one Rotate at the same time."""
    return all(each.verb == "give" for each in (move, *missed))
