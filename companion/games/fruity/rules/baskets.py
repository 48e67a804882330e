"""Baskets: what they ask for, laying fruit in them, and finishing."""

from collections import Counter
from collections.abc import Iterable
from itertools import product

from companion.engine.moves import Event, Step
from companion.engine.refusals import IllegalMove
from companion.engine.values import replace
from companion.games.fruity.rules import events, refusals
from companion.games.fruity.rules.cards import COPIES, SLOTS
from companion.games.fruity.rules.moves import Basket, Lay, Unlay, Wanted
from companion.games.fruity.rules.state import Player, Slot, State


def enter_basket(state: State, move: Basket) -> Step[State]:
    check_basket(state, move.seat, move.slots)
    if state.players[move.seat].basket:
        raise refusals.BasketAlreadyEntered(move.seat)
    if state.players[move.seat].full:
        raise refusals.AlreadyFinished(move.seat)
    after = lay_from_hand(with_basket(state, move.seat, map(Slot, move.slots)), move.seat)
    if not state.by_card:
        # Turns are not entered, so a basket is the sign that a child is playing.
        after = after.with_turn_had(move.seat)
    entered = events.BasketEntered(move.seat, move.slots)
    return Step(after, entered, *progress(state, after, move.seat))


def check_basket(state: State, seat: int, slots: Wanted) -> None:
    """Also checks the first slots of a basket that is still being entered."""
    misprints = sum(len(fruits) > 1 for fruits in slots)
    if misprints > 1:
        raise refusals.TwoMisprints()
    if not any(len(set(choice)) == len(slots) for choice in product(*slots)):
        raise refusals.RepeatedFruit(seat)
    wanted = set(map(frozenset, slots))
    for other, player in enumerate(state.players):
        if other == seat or not player.basket:
            continue
        if misprints and player.has_misprint:
            raise refusals.MisprintTaken(other)
        if wanted == {frozenset(slot.fruits) for slot in player.basket}:
            raise refusals.BasketTaken(other)


def lay(state: State, move: Lay) -> Step[State]:
    seat, fruit, player = move.seat, move.fruit, state.players[move.seat]
    if not player.basket:
        raise refusals.NoBasketYet(seat)
    if free_slot(state, player, fruit) is None:
        raise _no_room(player, seat, fruit)
    if state.face_up(fruit) >= COPIES:
        raise refusals.AllFourLaid(
            fruit, [s for s in state.seats if fruit in state.players[s].laid]
        )
    after = lay_if_needed(state, seat, fruit)
    return Step(after, events.Laid(seat, fruit), *_filled(state, after, seat))


def unlay(state: State, move: Unlay) -> Step[State]:
    basket = state.players[move.seat].basket
    filled = [place for place, slot in enumerate(basket) if slot.laid == move.fruit]
    if not filled:
        raise refusals.NotLaid(move.seat, move.fruit)
    place = max(filled, key=lambda place: len(basket[place].fruits))
    return Step(_put(state, move.seat, place, None), events.TookBack(move.seat, move.fruit))


def free_slot(state: State, player: Player, fruit: str) -> int | None:
    """Where this fruit would go: a plain slot before the misprinted one."""
    if not state.version.same_fruit_twice and fruit in player.laid:
        return None
    misprinted = None
    for place, slot in enumerate(player.basket):
        if fruit in slot.fruits and not slot.laid:
            if len(slot.fruits) == 1:
                return place
            misprinted = place
    return misprinted


def lay_if_needed(state: State, seat: int, fruit: str) -> State:
    place = free_slot(state, state.players[seat], fruit)
    return state if place is None else _put(state, seat, place, fruit)


def lay_from_hand(state: State, seat: int) -> State:
    """Card by card, a fruit that the basket needs goes down by itself."""
    for fruit in state.players[seat].hand:
        player = state.players[seat]
        if (place := free_slot(state, player, fruit)) is not None:
            state = _put(state.with_player(seat, hand=player.hand.minus(fruit)), seat, place, fruit)
    return state


def with_basket(state: State, seat: int, slots: Iterable[Slot]) -> State:
    basket = tuple(slots)
    return state.with_player(seat, basket=basket, full=all(slot.laid for slot in basket))


def update_place(state: State, seat: int) -> State:
    """Gives the seat a place if its basket has just filled, or takes it away if it is not full."""
    placed = any(seat in group for group in state.places)
    if placed == state.players[seat].full:
        return state
    if placed:
        groups = (tuple(other for other in group if other != seat) for group in state.places)
        return replace(state, places=tuple(filter(None, groups)))
    state = state.with_turn_had(seat)
    if state.dealing and state.places:
        return replace(state, places=((*state.places[0], seat), *state.places[1:]))
    return replace(state, places=(*state.places, (seat,)))


def progress(before: State, after: State, seat: int) -> list[Event]:
    """What went down by itself in this seat's basket, and whether that filled it."""
    was, now = before.players[seat], after.players[seat]
    if now.basket is was.basket:
        return []
    laid = Counter(now.laid) - Counter(was.laid)
    down = [events.LaidFromHand(seat, tuple(laid.elements()))] if laid else []
    return [*down, *_filled(before, after, seat)]


def out_of_reach(state: State, seat: int) -> list[str]:
    """The fruits whose lack means that this basket can no longer be filled."""
    player = state.players[seat]
    short: dict[str, None] = {}
    for choice in product(*(slot.fruits for slot in player.basket if not slot.laid)):
        if not state.version.same_fruit_twice and len({*choice, *player.laid}) < SLOTS:
            continue
        lacking = [f for f, needed in Counter(choice).items() if state.face_up(f) + needed > COPIES]
        if not lacking:
            return []
        short |= dict.fromkeys(lacking)
    return list(short)


def _no_room(player: Player, seat: int, fruit: str) -> IllegalMove:
    slots = [slot for slot in player.basket if fruit in slot.fruits]
    if not slots:
        return refusals.NotInBasket(seat, fruit)
    if all(slot.laid for slot in slots):
        return refusals.SlotFilled(seat, fruit)
    return refusals.LaidAlready(seat, fruit)


def _filled(before: State, after: State, seat: int) -> list[Event]:
    if after.players[seat].full and not before.players[seat].full:
        return [events.BasketFilled(seat, after.rank(seat) or 0)]
    return []


def _put(state: State, seat: int, place: int, fruit: str | None) -> State:
    slots = list(state.players[seat].basket)
    slots[place] = replace(slots[place], laid=fruit)
    return update_place(with_basket(state, seat, slots), seat)
