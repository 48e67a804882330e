"""Corrections to the present."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.move import read_seat
from companion.engine.panels import read_counts
from companion.engine.words import listing
from companion.games.fruity.baskets import free_slot, laid_down, lay_from_hand, ranked, read_basket
from companion.games.fruity.cards import COPIES, DEAL, FRUITS, NO_CARDS, name
from companion.games.fruity.state import State
from companion.games.fruity.turns import may_pass, next_player

# What a player holds in the middle of a turn, laid fruit included.
MOST_CARDS = DEAL + 1


def basket(state: State, seat: int, args: Sequence[str]) -> State:
    """Laid fruit that the new basket needs stays down."""
    player, new = state.players[seat], read_basket(state, seat, args)
    if not player.basket:
        raise IllegalMove(f"{player.name} has no basket to correct yet.")
    places = state.places
    state = state.with_player(seat, basket=new)
    if state.by_card:
        state = lay_from_hand(state.with_player(seat, hand=player.hand.plus(*player.laid)), seat)
    else:
        for fruit in player.laid:
            if free_slot(state.players[seat].basket, fruit) is not None:
                state = laid_down(state, seat, fruit)
    return ranked(replace(state, places=places), seat)


def order(state: State, _: int, args: Sequence[str]) -> State:
    seats = [read_seat(word, len(state.players)) for word in args]
    if sorted(seats) != state.finishers:
        names = listing(map(state.who, state.finishers)) or "nobody"
        raise IllegalMove(f"The order must name each player with a full basket once: {names}.")
    return replace(state, places=tuple((seat,) for seat in seats))


def hand(state: State, seat: int, args: Sequence[str]) -> State:
    """Old cards go into the draw pile. New ones come from it or, failing that, the discards."""
    fruits, player = (
        list(Counter(read_counts(args, FRUITS, COPIES)).elements()),
        state.players[seat],
    )
    _check_under_way(state)
    if len(fruits) + len(player.laid) > MOST_CARDS:
        raise IllegalMove(f"Nobody holds more than {MOST_CARDS} cards, counting those laid down.")
    unseen, discards = state.unseen.plus(*player.hand), state.discards
    for fruit in fruits:
        if unseen[fruit]:
            unseen = unseen.minus(fruit)
        elif discards[fruit]:
            discards = discards.minus(fruit)
        else:
            raise IllegalMove(f"That would be a fifth {name(fruit)}.", fix="fix")
    draw_pile = max(0, state.draw_pile + len(unseen) - len(state.unseen))
    state = replace(state, unseen=unseen, discards=discards, draw_pile=draw_pile)
    return lay_from_hand(state.with_player(seat, hand=NO_CARDS.plus(*fruits)), seat)


def turn(state: State, seat: int, _: Sequence[str]) -> State:
    _check_under_way(state)
    if state.players[seat].full:
        raise IllegalMove(f"{state.who(seat)} has finished, and takes no more turns.")
    return state if seat == state.turn else _turn_of(state, seat)


def leave(state: State, seat: int, _: Sequence[str]) -> State:
    """Their cards are discarded, so that others can still find them."""
    player = state.players[seat]
    if player.full:
        raise IllegalMove(f"{player.name} has finished, and is free to go.")
    if state.by_card:
        undealt = 0 if player.dealt else DEAL
        discards = state.discards.plus(*player.hand, *player.laid)
        state = replace(state, discards=discards, draw_pile=state.draw_pile + undealt)
    return state.with_player(seat, gone=True, basket=(), hand=NO_CARDS)


def tidied(state: State) -> State:
    """After a correction, move past a step that can no longer be taken."""
    if state.step == "setup" or state.finished:
        return state
    player, taker = state.players[state.turn], next_player(state, state.turn)
    if player.gone or (may_pass(state) and not player.hand):
        return _turn_of(state, state.turn if taker is None else taker)
    if state.step == "pass" and taker is None:
        return replace(state, step="discard")
    return replace(state, step="draw") if state.step == "discard" and not player.hand else state


def _turn_of(state: State, seat: int) -> State:
    if state.step == "flip":
        return replace(state, turn=seat)
    player = state.players[seat]
    received = len(player.hand) + len(player.laid) > DEAL
    return replace(state, turn=seat, step="discard" if received else "draw")


def _check_under_way(state: State) -> None:
    if state.step == "setup":
        raise IllegalMove("Hands and turns are followed only card by card, once all are dealt.")
