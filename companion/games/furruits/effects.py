"""Inflate, Swap and Rotate."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.move import read_seat
from companion.games.furruits.cards import read_card, read_fruit
from companion.games.furruits.flow import check_holds, expect, handed_over, ring
from companion.games.furruits.market import inflated
from companion.games.furruits.state import State


def inflate(state: State, seat: int, args: Sequence[str]) -> State:
    fruit = read_fruit(args[0])
    expect(state, "inflate", seat)
    return inflated(state.with_effect(None), fruit)


def swap(state: State, seat: int, args: Sequence[str]) -> State:
    mine, theirs = read_card(args[0]), read_card(args[2])
    other = read_seat(args[1], len(state.players))
    expect(state, "swap", seat)
    if other == seat:
        raise IllegalMove(f"{state.who(seat)} has to swap with another player.")
    _check_reached(state, other, "swap")
    check_holds(state, seat, [mine])
    check_holds(state, other, [theirs])
    state = handed_over(handed_over(state, seat, mine, other), other, theirs, seat)
    return state.with_effect(None)


def give(state: State, seat: int, args: Sequence[str]) -> State:
    card = read_card(args[0])
    rotate = expect(state, "rotate")
    _check_reached(state, seat, "rotate")
    if given := dict(rotate.gifts).get(seat):
        raise IllegalMove(f"{state.who(seat)} is already giving {state.name(given)}.")
    check_holds(state, seat, [card])
    return state.with_effect(replace(rotate, gifts=(*rotate.gifts, (seat, card))))


def _check_reached(state: State, seat: int, card: str) -> None:
    if seat not in ring(state):
        raise IllegalMove(
            f"{state.who(seat)} has left the round, "
            f"and under your house rule {state.name(card)} passes over them."
        )
