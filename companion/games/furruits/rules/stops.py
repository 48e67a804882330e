"""Stop, and Stop on Stop."""

from companion.engine.moves import Step
from companion.engine.values import replace
from companion.games.furruits.rules import events, refusals
from companion.games.furruits.rules.cards import FRUITS
from companion.games.furruits.rules.checks import waiting_for
from companion.games.furruits.rules.flow import drop_invalid_gifts
from companion.games.furruits.rules.moves import Stop, Target
from companion.games.furruits.rules.state import AGAIN, Dispute, State

_STOP, _LOOK = Target("stop"), Target("look")


def stop(state: State, move: Stop) -> Step[State]:
    seat, target = move.seat, move.target
    if target.card == "apple" or target.card in FRUITS:
        raise refusals.Unstoppable(target.card)
    if _must_wait(state):
        raise refusals.StopMustWait(seat, waiting_for(state))
    if not holds_stop(state, seat, target):
        raise refusals.NoStopHeld(seat)
    if not _counts_as_in(state, seat):
        raise refusals.StopperIsOut(seat)
    if target not in targets(state):
        raise refusals.NothingToStop(seat, target, targets(state))
    if target == _STOP and state.dispute:
        dispute = replace(state.dispute, stoppers=(*state.dispute.stoppers, seat))
    else:
        dispute = Dispute(state, target, (seat,))
    state = _settle(dispute)
    return Step(state, events.Stopped(seat, dispute.target, len(dispute.stoppers), state.sale))


def targets(state: State) -> list[Target]:
    if _must_wait(state):
        return []
    found = [_STOP] if state.dispute else []
    if state.looked:
        found.append(_LOOK)
    if state.effect:
        found.append(Target(state.effect.card))
    if state.sale:
        found += [Target("double", fruit) for fruit in state.sale.doubles]
    return found


def holds_stop(state: State, seat: int, target: Target) -> bool:
    if target == _STOP and state.dispute:
        # A Rotate that was brought back may have moved cards; an answer comes before that.
        held = state.dispute.before.players[seat].hand["stop"]
        return held > state.dispute.stoppers.count(seat)
    return state.players[seat].hand["stop"] > 0


def _must_wait(state: State) -> bool:
    return bool(state.effect and state.effect.card in ("apple", AGAIN))


def _counts_as_in(state: State, seat: int) -> bool:
    """A seller whose Double was stopped may answer, though they have left."""
    return state.is_in(seat) or bool(state.dispute and state.sale and state.sale.seat == seat)


def _settle(dispute: Dispute) -> State:
    """Goes back to before the first Stop, spends them all, and cancels the target or not."""
    state = replace(dispute.before, dispute=dispute)
    for seat in dispute.stoppers:
        state = state.discard(seat, "stop")
    if len(dispute.stoppers) % 2:
        return _cancel(replace(state, looked=False), dispute.target)
    if rotate := state.effect:
        # A Stop that was promised to a neighbour has been played instead.
        return state.update_effect(drop_invalid_gifts(state, rotate, state.seats))
    return state


def _cancel(state: State, target: Target) -> State:
    if target == _LOOK:
        return state
    if not state.sale:
        return state.end_effect()
    lines = tuple(
        replace(line, doubled=False) if line.fruit == target.fruit else line
        for line in state.sale.lines
    )
    sale = replace(state.sale, lines=lines)
    scores = (*state.players[sale.seat].scores[:-1], sale.coins)
    return replace(state.with_player(sale.seat, scores=scores), sale=sale)
