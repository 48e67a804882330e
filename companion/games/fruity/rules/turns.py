"""Card by card: the deal, and the discard, draw and pass of a turn."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from companion.engine import seats
from companion.engine.moves import Step
from companion.engine.pile import Pile
from companion.engine.values import replace
from companion.games.fruity.rules import events, refusals
from companion.games.fruity.rules.baskets import free_slot, lay_from_hand, progress
from companion.games.fruity.rules.cards import DEAL, NO_CARDS
from companion.games.fruity.rules.moves import Deal, Discard, Draw, Flip, Pass
from companion.games.fruity.rules.state import State


def deal(state: State, move: Deal) -> Step[State]:
    if state.players[move.seat].dealt:
        raise refusals.AlreadyDealt(move.seat)
    check_unseen(state.unseen, move.fruits)
    after = replace(
        state.with_player(move.seat, dealt=True), unseen=state.unseen.minus(*move.fruits)
    )
    after = _give(after, move.seat, *move.fruits)
    return Step(after, events.Dealt(move.seat, move.fruits), *progress(state, after, move.seat))


def flip(state: State, move: Flip) -> Step[State]:
    if state.phase != "flip":
        raise refusals.TooLateToFlip(_awaited(state, None))
    check_unseen(state.unseen, [move.fruit])
    unseen, discards = state.unseen.minus(move.fruit), state.discards.plus(move.fruit)
    state = replace(state, unseen=unseen, discards=discards, phase="draw")
    return Step(state, events.Flipped(move.fruit))


def discard(state: State, move: Discard) -> Step[State]:
    _expect(state, move.seat, state.phase == "discard")
    state = _take(state.with_turn_had(move.seat), move.seat, move.fruit)
    state = replace(state, discards=state.discards.plus(move.fruit), phase="draw")
    return Step(state, events.Discarded(move.seat, move.fruit))


def draw(state: State, move: Draw) -> Step[State]:
    _expect(state, move.seat, state.phase in ("flip", "draw"))
    drew = events.Drew(move.seat, move.fruit, reshuffled=not state.draw_pile)
    after = state if state.draw_pile else shuffle_discards_in(state)
    check_unseen(after.unseen, [move.fruit])
    after = replace(
        _give(after.with_turn_had(move.seat), move.seat, move.fruit),
        unseen=after.unseen.minus(move.fruit),
        draw_pile=after.draw_pile - 1,
        phase="discard" if next_player(state, move.seat) is None else "pass",
    )
    return Step(after, drew, *progress(state, after, move.seat))


def pass_on(state: State, move: Pass) -> Step[State]:
    _expect(state, move.seat, _may_pass(state))
    taker = next_player(state, move.seat)
    if taker is None:
        raise refusals.NobodyToPassTo(move.seat)
    after = _give(_take(state, move.seat, move.fruit), taker, move.fruit)
    after = replace(after, turn=taker, phase="discard")
    return Step(after, events.Passed(move.seat, move.fruit, taker), *progress(state, after, taker))


def end(state: State, move: seats.End) -> Step[State]:
    waits = state.by_card and state.version.turns_count
    return seats.end_if_all_had_a_turn(state, move) if waits else seats.end(state, move)


def run_on(state: State) -> State:
    """Begins play once all is dealt, and moves past a phase that cannot be played."""
    if state.phase == "setup":
        if not state.by_card or state.owed:
            return state
        state = replace(state, phase="flip", turn=next(_still_filling(state, state.order), 0))
    if state.finished:
        return state
    player = state.players[state.turn]
    if player.gone or (_may_pass(state) and not player.hand):
        taker = next_player(state, state.turn)
        return begin_turn(state, state.turn if taker is None else taker)
    if state.phase == "pass" and next_player(state, state.turn) is None:
        return replace(state, phase="discard")
    return replace(state, phase="draw") if state.phase == "discard" and not player.hand else state


def begin_turn(state: State, seat: int) -> State:
    """It begins with a discard if the player holds a card that was passed to them."""
    if state.phase == "flip":
        return replace(state, turn=seat)
    player = state.players[seat]
    received = len(player.hand) + len(player.laid) > DEAL
    return replace(state, turn=seat, phase="discard" if received else "draw")


def next_player(state: State, seat: int) -> int | None:
    """The nearest other seat to the right that has not finished."""
    order, place = state.order, state.order.index(seat)
    return next(_still_filling(state, chain(order[place + 1 :], order[:place])), None)


def _still_filling(state: State, seats: Iterable[int]) -> Iterator[int]:
    return (seat for seat in seats if state.players[seat].basket and not state.players[seat].full)


def check_unseen(unseen: Pile, fruits: Sequence[str]) -> None:
    for fruit in fruits:
        if unseen[fruit] < fruits.count(fruit):
            raise refusals.FifthCopy(fruit)


def shuffle_discards_in(state: State) -> State:
    unseen = state.unseen.plus(*state.discards)
    return replace(state, unseen=unseen, draw_pile=len(unseen), discards=NO_CARDS)


def _may_pass(state: State) -> bool:
    """Someone who finished on the card they received need not discard and draw."""
    return state.phase == "pass" or (state.phase == "discard" and state.players[state.turn].full)


def _awaited(state: State, seat: int | None) -> refusals.Awaited:
    if state.phase == "setup":
        return refusals.Awaited(seat, *next(iter(state.owed.items())))
    return refusals.Awaited(seat, state.turn, "draw" if state.phase == "flip" else state.phase)


def _expect(state: State, seat: int, right_phase: bool) -> None:
    if seat != state.turn or not right_phase:
        raise _awaited(state, seat)


def _give(state: State, seat: int, *fruits: str) -> State:
    player = state.players[seat]
    state = state.with_player(seat, hand=player.hand.plus(*fruits))
    needed = any(free_slot(state, player, fruit) is not None for fruit in fruits)
    return lay_from_hand(state, seat) if needed else state


def _take(state: State, seat: int, fruit: str) -> State:
    hand = state.players[seat].hand
    if not hand[fruit]:
        raise refusals.NotInHand(seat, fruit)
    return state.with_player(seat, hand=hand.minus(fruit))
