"""Baskets: what they ask for, laying fruit in them, and finishing."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from companion.engine.errors import IllegalMove, MalformedMove
from companion.engine.words import listing
from companion.games.fruity.cards import COPIES, name, read_fruit
from companion.games.fruity.state import Slot, State


def enter_basket(state: State, seat: int, args: Sequence[str]) -> State:
    basket = read_basket(state, seat, args)
    if state.players[seat].basket:
        raise IllegalMove(
            f"{state.who(seat)}'s basket is already entered.", fix=f"{seat + 1} fix basket"
        )
    return lay_from_hand(state.with_player(seat, basket=basket), seat)


def read_basket(state: State, seat: int, args: Sequence[str]) -> tuple[Slot, ...]:
    """Also checks the first slots of a basket that is still being entered."""
    basket = tuple(Slot(tuple(map(read_fruit, arg.split("|")))) for arg in args)
    if any(len(slot.fruits) > 2 or len(set(slot.fruits)) < len(slot.fruits) for slot in basket):
        raise MalformedMove('A misprinted slot has two different fruits, as in "love|joy".')
    others = [player for other, player in enumerate(state.players) if other != seat]
    misprints = sum(len(slot.fruits) > 1 for slot in basket)
    if misprints > 1:
        raise IllegalMove("Only one slot of the misprinted basket has two fruits.")
    if not any(len(set(each)) == len(basket) for each in product(*(s.fruits for s in basket))):
        raise IllegalMove(f"{state.who(seat)}'s basket needs three different fruits.")
    for other in others:
        if misprints and any(len(slot.fruits) > 1 for slot in other.basket):
            raise IllegalMove(f"There is only one misprinted basket, and {other.name} has it.")
        if basket and _wants(other.basket) == _wants(basket):
            raise IllegalMove(f"{other.name} has that basket, and no two baskets are the same.")
    return basket


def lay(state: State, seat: int, args: Sequence[str]) -> State:
    fruit, player = read_fruit(args[0]), state.players[seat]
    if not player.basket:
        raise IllegalMove(f"Enter {player.name}'s basket first.")
    if not any(fruit in slot.fruits for slot in player.basket):
        raise IllegalMove(
            f"{name(fruit)} is not in {player.name}'s basket.", fix=f"{seat + 1} fix basket"
        )
    if free_slot(player.basket, fruit) is None:
        raise IllegalMove(f"{player.name} has already filled the place for {name(fruit)}.")
    if state.face_up(fruit) >= COPIES:
        holders = listing(other.name for other in state.players if fruit in other.laid)
        raise IllegalMove(
            f"There are only four {name(fruit)} cards, and {holders} have laid them.", fix="fix"
        )
    return laid_down(state, seat, fruit)


def unlay(state: State, seat: int, args: Sequence[str]) -> State:
    fruit, player = read_fruit(args[0]), state.players[seat]
    if fruit not in player.laid:
        raise IllegalMove(f"{player.name} has not laid {name(fruit)}.")
    filled = (place for place, slot in enumerate(player.basket) if slot.laid == fruit)
    place = max(filled, key=lambda place: len(player.basket[place].fruits))
    return ranked(state.with_player(seat, basket=_put(player.basket, place, None)), seat)


def lay_from_hand(state: State, seat: int) -> State:
    """Card by card, a fruit that the basket needs goes down by itself."""
    for fruit in state.players[seat].hand:
        player = state.players[seat]
        if free_slot(player.basket, fruit) is not None:
            state = laid_down(state.with_player(seat, hand=player.hand.minus(fruit)), seat, fruit)
    return state


def free_slot(basket: Sequence[Slot], fruit: str) -> int | None:
    """Where this fruit would go: a plain slot before the misprinted one."""
    free = (place for place, slot in enumerate(basket) if fruit in slot.fruits and not slot.laid)
    return min(free, key=lambda place: len(basket[place].fruits), default=None)


def ranked(state: State, seat: int) -> State:
    """Give the seat a place if its basket has just filled, or take it away if it is not full."""
    if not state.players[seat].full:
        groups = (tuple(other for other in group if other != seat) for group in state.places)
        return replace(state, places=tuple(filter(None, groups)))
    if any(seat in group for group in state.places):
        return state
    if state.by_card and state.step == "setup" and state.places:
        return replace(state, places=((*state.places[0], seat), *state.places[1:]))
    return replace(state, places=(*state.places, (seat,)))


def out_of_reach(state: State, seat: int) -> list[str]:
    """The fruits whose lack means that this basket can no longer be filled."""
    empty = [slot.fruits for slot in state.players[seat].basket if not slot.laid]
    short: dict[str, None] = {}
    for choice in product(*empty):
        lacking = [f for f, needed in Counter(choice).items() if state.face_up(f) + needed > COPIES]
        if not lacking:
            return []
        short |= dict.fromkeys(lacking)
    return list(short)


def laid_down(state: State, seat: int, fruit: str) -> State:
    basket = state.players[seat].basket
    return ranked(
        state.with_player(seat, basket=_put(basket, free_slot(basket, fruit), fruit)), seat
    )


def _put(basket: Sequence[Slot], place: int | None, fruit: str | None) -> tuple[Slot, ...]:
    return tuple(replace(slot, laid=fruit) if n == place else slot for n, slot in enumerate(basket))


def _wants(basket: Sequence[Slot]) -> list[list[str]]:
    return sorted(sorted(slot.fruits) for slot in basket)
