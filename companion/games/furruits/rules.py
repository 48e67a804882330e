"""The way in: hands a move to its rule, then lets play run on."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.move import Form, Move, Verbs, read_verb
from companion.games.furruits import (
    corrections,
    drawing,
    effects,
    flow,
    market,
    quick,
    selling,
    stops,
)
from companion.games.furruits.cards import BOX, CARDS, STALLS
from companion.games.furruits.state import State

_MARKET = "market purrear=5 pawberry=2 grrrape=1 fruit4=3"
_ALWAYS: Verbs[State] = {
    "market": (Form(_MARKET, STALLS), market.open_market),
    "track": (Form("track quick", 1), quick.track),
    "leave": (Form("1 leave"), corrections.leave),
    "end": (Form("end"), corrections.end),
    "fix hand": (Form("1 fix hand purrear=2 stop=1", 0, len(CARDS)), corrections.hand),
    "fix apples": (Form("1 fix apples 1", 1), corrections.apples),
    "fix protection": (Form("1 fix protection yes", 1), corrections.protection),
    "fix turn": (Form("1 fix turn"), corrections.turn),
    "fix in": (Form("1 fix in"), corrections.back_in),
    "fix out": (Form("1 fix out"), corrections.out),
    "fix score": (Form("1 fix score 2 16", 2), corrections.score),
    "fix market": (Form(f"fix {_MARKET}", STALLS), corrections.market),
    "fix price": (Form("fix price purrear=5", 1, STALLS), corrections.price),
    "fix inflation": (Form("fix inflation purrear=1", 1, STALLS), corrections.inflation),
    "fix discards": (Form("fix discards look=1", 0, len(CARDS)), corrections.discards),
    "fix sold": (Form("fix sold purrear=2", 0, len(CARDS)), corrections.sold),
}
_BY_CARD: Verbs[State] = {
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
_QUICK: Verbs[State] = {
    "inflate": (Form("inflate purrear", 1), quick.inflate),
    "apple": (Form("1 apple"), quick.apple),
    "protect": (Form("1 protect"), quick.protect),
    "sell": (Form("1 sell purrear=2 sets=1 double=purrear", 0, STALLS + 2), quick.sell),
}
_VERBS = {False: {**_BY_CARD, **_ALWAYS}, True: {**_QUICK, **_ALWAYS}}

TURN_VERBS = ("draw", "discard", "protect", "inflate", "swap", "sell")


def apply(state: State, move: Move) -> State:
    if state.quick and move.verb in _BY_CARD and move.verb not in _QUICK:
        raise IllegalMove("Quick mode has no draws: enter only inflation, Bad Apples and sales.")
    rule = read_verb(move, _VERBS[state.quick], len(state.players))
    if state.finished:
        if move.topic != "fix score":
            raise IllegalMove("The game is over. Undo to change how it ended.")
        return rule(state)
    playing = move.verb in _BY_CARD or move.verb in _QUICK
    if playing and (not state.market or state.confirming):
        raise IllegalMove(flow.waiting_for(state))
    # A hand may be corrected to show the Stop that is about to be played.
    stoppable = move.verb == "stop" or (move.topic == "fix hand" and not state.dispute)
    if not stoppable and (state.looked or state.sale or state.dispute):
        state = replace(state, looked=False, sale=None, dispute=None)
    return flow.run_on(rule(state))


def independent(state: State, move: Move, missed: Sequence[Move]) -> bool:
    """Gifts for one Rotate are chosen at once, and in quick mode each player sees to their own."""
    verbs = ("apple", "protect", "sell") if state.quick else ("give",)
    others = not state.quick or all(each.seat != move.seat for each in missed)
    return others and all(each.verb in verbs for each in (move, *missed))
