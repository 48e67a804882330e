"""Corrections to the present."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.move import read_number
from companion.games.guju_guju import referee, results
from companion.games.guju_guju.state import BOX, State, read_fruit


def identity(state: State, seat: int, args: Sequence[str]) -> State:
    """Whoever had that fruit takes this player's old one."""
    fruit, old = read_fruit(args[0]), state.players[seat].identity
    if not old:
        raise IllegalMove(f"{state.who(seat)} has no fruit to correct.")
    for other in state.seats:
        if state.players[other].identity == fruit:
            state = state.with_player(other, identity=old)
    return state.with_player(seat, identity=fruit)


def cards(state: State, seat: int, args: Sequence[str]) -> State:
    count, who = read_number(args[0], 0, BOX, "A hand"), state.who(seat)
    if state.by_card:
        _check_laid_out(state)
        most = BOX - state.in_play + (state.players[seat].cards or 0)
    elif state.advanced:
        most = results.most_left(state, seat)
    else:
        raise IllegalMove("A basic game counts no cards. Undo, and tap who went out.")
    if count > most:
        raise IllegalMove(f"The other cards are accounted for, so {who} can have {most} at most.")
    state = state.with_player(seat, cards=count)
    if not (state.by_card or state.out or state.uncounted):
        raise IllegalMove(f"Someone went out. If it was not {who}, first set their cards to 0.")
    return state


def table(state: State, seat: int, args: Sequence[str]) -> State:
    if state.by_card or not state.advanced:
        raise IllegalMove("The table's fruit is entered only as the result of an advanced game.")
    return results.table(replace(state, counted=(), most=()), seat, args)


def pile(state: State, _: int, args: Sequence[str]) -> State:
    place, fruit = referee.read_pile(state, args[0]), read_fruit(args[1])
    _check_laid_out(state)
    return referee.calmed(referee.with_pile(state, place, (*state.piles[place][:-1], fruit)))


def turn(state: State, seat: int, _: Sequence[str]) -> State:
    _check_laid_out(state)
    return replace(state, turn=seat, frenzy=None)


def leave(state: State, seat: int, _: Sequence[str]) -> State:
    """Their cards go back in the box, and they come last."""
    if len(state.playing) == 1:
        raise IllegalMove(f"{state.who(seat)} is the only player left. End the game instead.")
    if seat in state.out or (state.penalty and state.penalty.seat == seat):
        raise IllegalMove(f"{state.who(seat)}'s last move has to be settled first.")
    state = state.with_player(seat, gone=True, cards=None)
    if not (state.by_card or state.out or state.uncounted):
        raise IllegalMove(f"Everyone else has cards left, so {state.who(seat)} must have gone out.")
    if state.last_played == seat:
        state = replace(state, last_played=state.playing[0])
    return referee.next_turn(state) if state.turn == seat and not state.frenzy else state


def end(state: State, _: int, __: Sequence[str]) -> State:
    referee.check_no_penalty(state)
    return replace(state, ended=True)


def _check_laid_out(state: State) -> None:
    if not state.piles:
        raise IllegalMove("Piles and turns are followed only card by card, once they are laid out.")
