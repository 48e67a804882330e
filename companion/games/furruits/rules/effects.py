"""Inflate, Swap and Rotate."""

from companion.engine.moves import Move, Step
from companion.engine.roles import Role
from companion.engine.seats import check_seat
from companion.engine.values import replace
from companion.games.furruits.rules import events, refusals
from companion.games.furruits.rules.checks import check_holds, expect_effect
from companion.games.furruits.rules.flow import givers, receiver, ring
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


def asked_to_give(state: State, role: Role) -> list[int]:
    """A phone's givers who have a choice. If none has, the first, so that it ends on a tap."""
    seats = role.among(givers(state))
    return [seat for seat in seats if len(state.cards(seat).kinds()) > 1] or seats[:1]


def implied(state: State, move: Move, role: Role) -> list[Move]:
    """The last gift that a phone is asked for brings those of its players who have no choice."""
    rotating = state.effect and state.effect.card == "rotate"
    if not (rotating and isinstance(move, Give) and asked_to_give(state, role) == [move.seat]):
        return []
    others = (seat for seat in role.among(givers(state)) if seat != move.seat)
    return [Give(seat, state.cards(seat).kinds()[0]) for seat in others]


def _check_reached(state: State, seat: int, card: str) -> None:
    if seat not in ring(state):
        raise refusals.PassedOver(seat, card)
