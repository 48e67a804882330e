"""Inflate, Swap and Rotate."""

from companion.engine.moves import Step
from companion.engine.seats import check_seat
from companion.engine.values import replace
from companion.games.furruits.rules import events, refusals
from companion.games.furruits.rules.checks import check_holds, expect_effect
from companion.games.furruits.rules.flow import receiver, ring
from companion.games.furruits.rules.market import raise_price
from companion.games.furruits.rules.moves import Give, Inflate, Swap
from companion.games.furruits.rules.state import State


def inflate(state: State, move: Inflate) -> Step[State]:
    expect_effect(state, "inflate", move.seat)
    return raise_price(state.end_effect(), move.seat, move.fruit)


def swap(state: State, move: Swap) -> Step[State]:
    seat, other = move.seat, move.other
    check_seat(state, other)
    expect_effect(state, "swap", seat)
    if other == seat:
        raise refusals.SwapWithSelf(seat)
    _check_reached(state, other, "swap")
    check_holds(state, seat, [move.mine])
    check_holds(state, other, [move.theirs])
    state = state.hand_over(seat, move.mine, other).hand_over(other, move.theirs, seat)
    return Step(state.end_effect(), events.Swapped(seat, move.mine, other, move.theirs))


def give(state: State, move: Give) -> Step[State]:
    """The cards move all at once, when the last has been chosen."""
    rotate = expect_effect(state, "rotate")
    _check_reached(state, move.seat, "rotate")
    if given := dict(rotate.gifts).get(move.seat):
        raise refusals.AlreadyGiving(move.seat, given)
    check_holds(state, move.seat, [move.card])
    state = state.update_effect(replace(rotate, gifts=(*rotate.gifts, (move.seat, move.card))))
    return Step(state, events.Gave(move.seat, move.card, receiver(state, move.seat)))


def _check_reached(state: State, seat: int, card: str) -> None:
    if seat not in ring(state):
        raise refusals.PassedOver(seat, card)
