"""The way in: hands a move to its rule, then lets play run on."""

from companion.engine import seats
from companion.engine.moves import Move, SeatMove, Step
from companion.engine.ruleset import Rules
from companion.engine.values import replace
from companion.games.furruits.rules import (
    corrections,
    drawing,
    effects,
    ending,
    latecomers,
    market,
    modes,
    moves,
    quick,
    refusals,
    selling,
    sheet,
    stops,
)
from companion.games.furruits.rules.checks import waiting_for
from companion.games.furruits.rules.flow import givers, run_on
from companion.games.furruits.rules.state import AGAIN, State

_BY_CARD: Rules[State] = {
    moves.Draw: drawing.draw,
    moves.Discard: drawing.discard,
    moves.Protect: drawing.protect,
    moves.Skip: drawing.skip,
    moves.Inflate: effects.inflate,
    moves.Swap: effects.swap,
    moves.Give: effects.give,
    moves.Stop: stops.stop,
    moves.Sell: selling.sell,
}
_QUICK: Rules[State] = {
    moves.QuickInflate: quick.inflate,
    moves.QuickApple: quick.apple,
    moves.Protect: quick.protect,
    moves.ProtectLast: quick.protect_last,
    moves.Sell: quick.sell,
    moves.SellForTotal: quick.sell_for_total,
}
_ANY_TIME: Rules[State] = {
    moves.OpenMarket: market.open_market,
    moves.Track: modes.track,
    moves.Score: sheet.score,
    seats.Late: latecomers.late,
    seats.Join: latecomers.join,
    seats.Leave: corrections.leave,
    seats.End: ending.end,
    seats.Abandon: seats.abandon,
    seats.FixSeats: corrections.order,
    seats.FixRule: corrections.house_rules,
    seats.FixTurn: corrections.turn,
    moves.FixHand: corrections.hand,
    moves.FixHeld: corrections.held,
    moves.FixApples: corrections.apples,
    moves.FixProtection: corrections.protection,
    moves.FixIn: corrections.back_in,
    moves.FixOut: corrections.out,
    moves.FixScore: sheet.correct,
    moves.EmptyScore: sheet.empty,
    moves.FixMarket: corrections.market,
    moves.FixPrices: corrections.prices,
    moves.FixInflation: corrections.inflation,
    moves.FixDiscards: corrections.discards,
    moves.FixSold: corrections.sold,
}
_WITH_SCORES_ONLY = (
    moves.Score,
    moves.Track,
    moves.SellForTotal,
    moves.FixIn,
    moves.FixScore,
    moves.EmptyScore,
    seats.Late,
    seats.Join,
    seats.Leave,
    seats.End,
    seats.Abandon,
    seats.FixSeats,
    seats.FixRule,
)

TURN_MOVES = (moves.Draw, moves.Discard, moves.Protect, moves.Inflate, moves.Swap, moves.Sell)


def apply(state: State, move: Move) -> Step[State]:
    kind = type(move)
    if state.scores_only and kind not in _WITH_SCORES_ONLY:
        raise refusals.ScoresOnly()
    in_a_round = (_QUICK if state.quick else _BY_CARD).get(kind)
    rule = in_a_round or _ANY_TIME.get(kind)
    if not rule:
        raise refusals.NotInQuickMode(kind) if state.quick else refusals.OnlyInQuickMode(kind)
    if isinstance(move, SeatMove):
        seats.check_seat(state, move.seat)
    if state.quick:
        state = quick.reopen_for(state, move)
    if state.finished and kind in (moves.FixScore, moves.EmptyScore):
        return rule(state, move)
    # Protection can still take back the bust that ended the last round.
    if state.ended or (state.finished and kind is not moves.ProtectLast):
        raise seats.GameOver()
    if in_a_round and (not (state.market or state.scores_only) or state.confirming):
        raise waiting_for(state)
    if (state.looked or state.sale or state.dispute) and not _leaves_time_to_stop(state, move):
        state = replace(state, looked=False, sale=None, dispute=None)
    if in_a_round and isinstance(move, SeatMove):
        state = state.with_turn_had(move.seat)
    step = rule(state, move)
    return Step(run_on(step.state), *step.events)


def unfinished(state: State) -> int:
    """Drawing again is no answer to anything: entering the Bad Apple before it is optional."""
    return sum(effect.card != AGAIN for effect in state.effects)


def up(state: State) -> list[int]:
    if state.finished or state.confirming:
        return []
    if state.quick or not state.market:
        return state.still_in if state.scores_only else []
    if not (effect := state.effect):
        return [state.turn]
    if effect.card == "rotate":
        return givers(state)
    if effect.card == "draw" and len(state.still_in) == 1:
        return state.still_in
    target = effect.last_target
    return [target if target is not None and state.is_in(target) else effect.seat]


def chooser(state: State) -> int | None:
    return state.effect.seat if state.effect and state.effect.card == "draw" else None


def likely_seat(state: State) -> int | None:
    """All three cards of a Draw usually go to one player."""
    return state.effect.last_target if state.effect else None


def _leaves_time_to_stop(state: State, move: Move) -> bool:
    """A hand may be corrected to show the Stop that is about to be played."""
    return isinstance(move, moves.Stop) or (isinstance(move, moves.FixHand) and not state.dispute)
