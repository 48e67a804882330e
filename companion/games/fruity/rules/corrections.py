"""Corrections to the present."""

from companion.engine import seats
from companion.engine.moves import Step
from companion.engine.values import replace
from companion.games.fruity.rules import baskets, events, refusals
from companion.games.fruity.rules.cards import DEAL
from companion.games.fruity.rules.moves import (
    FixBasket,
    FixDiscards,
    FixHand,
    FixLaid,
    FixOrder,
    FixReshuffle,
)
from companion.games.fruity.rules.state import Slot, State
from companion.games.fruity.rules.turns import begin_turn, shuffle_discards_in

#: What a player holds in the middle of a turn, laid fruit included.
MOST_CARDS = DEAL + 1


def basket(state: State, move: FixBasket) -> Step[State]:
    """Laid fruit that the new basket needs stays down."""
    seat, player = move.seat, state.players[move.seat]
    baskets.check_basket(state, seat, move.slots)
    if not player.basket:
        raise refusals.NoBasketToCorrect(seat)
    after = baskets.with_basket(state, seat, map(Slot, move.slots))
    if state.by_card:
        after = after.with_player(seat, hand=player.hand.plus(*player.laid))
        after = baskets.lay_from_hand(after, seat)
    else:
        for fruit in player.laid:
            after = baskets.lay_if_needed(after, seat, fruit)
    after = baskets.update_place(replace(after, places=state.places), seat)
    corrected = events.BasketCorrected(seat, move.slots)
    return Step(after, corrected, *baskets.progress(state, after, seat))


def order(state: State, move: FixOrder) -> Step[State]:
    for seat in move.seats:
        seats.check_seat(state, seat)
    if sorted(move.seats) != state.finishers:
        raise refusals.NotTheFinishers(state.finishers)
    places = tuple((seat,) for seat in move.seats)
    return Step(replace(state, places=places), events.OrderCorrected(move.seats))


def hand(state: State, move: FixHand) -> Step[State]:
    """Old cards go into the draw pile. New ones come from it or, failing that, the discards."""
    seat, player = move.seat, state.players[move.seat]
    _check_under_way(state)
    if len(move.hand) + len(player.laid) > MOST_CARDS:
        raise refusals.HandTooLarge(MOST_CARDS)
    unseen, discards = state.unseen.plus(*player.hand), state.discards
    for fruit in move.hand:
        if unseen[fruit]:
            unseen = unseen.minus(fruit)
        elif discards[fruit]:
            discards = discards.minus(fruit)
        else:
            raise refusals.TooManyCopies(fruit)
    draw_pile = max(0, state.draw_pile + len(unseen) - len(state.unseen))
    after = replace(state, unseen=unseen, discards=discards, draw_pile=draw_pile)
    after = baskets.lay_from_hand(after.with_player(seat, hand=move.hand), seat)
    corrected = events.HandCorrected(seat, after.players[seat].hand)
    return Step(after, corrected, *baskets.progress(state, after, seat))


def laid(state: State, move: FixLaid) -> Step[State]:
    player = state.players[move.seat]
    slot = next((slot for slot in player.basket if len(slot.fruits) > 1), None)
    held = player.hand[move.fruit] and move.fruit not in player.laid
    if not (slot and slot.laid and move.fruit in slot.fruits and held):
        raise refusals.NoChoiceOfFruit(move.seat, move.fruit)
    basket = tuple(
        replace(slot, laid=move.fruit) if each is slot else each for each in player.basket
    )
    hand = player.hand.minus(move.fruit).plus(slot.laid)
    after = state.with_player(move.seat, basket=basket, hand=hand)
    return Step(after, events.LaidCorrected(move.seat, move.fruit, slot.laid))


def discards(state: State, move: FixDiscards) -> Step[State]:
    """The whole pile, its first card too. Every other card that is not held is in the draw pile."""
    _check_under_way(state)
    free = state.unseen.plus(*state.discards)
    for fruit, count in move.cards.items():
        if count > free[fruit]:
            raise refusals.TooManyCopies(fruit)
    unseen, phase = free.minus(*move.cards), "draw" if state.phase == "flip" else state.phase
    state = replace(state, discards=move.cards, unseen=unseen, draw_pile=len(unseen), phase=phase)
    return Step(state, events.DiscardsCorrected(move.cards))


def reshuffle(state: State, _: FixReshuffle) -> Step[State]:
    _check_under_way(state)
    phase = "draw" if state.phase == "flip" else state.phase
    return Step(replace(shuffle_discards_in(state), phase=phase), events.Reshuffled())


def turn(state: State, move: seats.FixTurn) -> Step[State]:
    _check_under_way(state)
    if state.players[move.seat].full:
        raise refusals.FinisherHasNoTurn(move.seat)
    state = state if move.seat == state.turn else begin_turn(state, move.seat)
    return Step(state, seats.TurnCorrected(move.seat))


def _check_under_way(state: State) -> None:
    if state.phase == "setup":
        raise refusals.NotUnderWay()
