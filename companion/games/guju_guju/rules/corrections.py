"""Corrections to the present."""

from companion.engine import seats
from companion.engine.moves import Step
from companion.engine.values import replace
from companion.games.guju_guju.rules import events, referee, refusals, results
from companion.games.guju_guju.rules.cards import BOX
from companion.games.guju_guju.rules.moves import (
    FixCards,
    FixIdentity,
    FixMost,
    FixOut,
    FixPile,
    FixTops,
    Most,
    Out,
)
from companion.games.guju_guju.rules.state import State


def identity(state: State, move: FixIdentity) -> Step[State]:
    """Whoever had that fruit takes this player's old one."""
    old = state.players[move.seat].identity
    if not old:
        raise refusals.NoIdentityToCorrect(move.seat)
    for other in state.seats:
        if state.players[other].identity == move.fruit:
            state = state.with_player(other, identity=old)
    state = state.with_player(move.seat, identity=move.fruit)
    return Step(state, events.IdentityCorrected(move.seat, move.fruit))


def out(state: State, move: FixOut) -> Step[State]:
    """Whoever turns out not to have gone out has their cards still to count."""
    for seat in move.seats:
        seats.check_playing(state, seat)
    for seat in (*state.out, *move.seats):
        state = state.with_player(seat, cards=None)
    return Step(results.out(state, Out(move.seats)).state, events.OutCorrected(move.seats))


def cards(state: State, move: FixCards) -> Step[State]:
    if state.by_card:
        _check_laid_out(state)
        most = BOX - state.in_play + (state.players[move.seat].cards or 0)
    elif state.advanced:
        most = results.most_left(state, move.seat)
    else:
        raise refusals.NoCardsCounted()
    if move.cards > most:
        raise refusals.CardsAccountedFor(move.seat, most)
    state = state.with_player(move.seat, cards=move.cards)
    if _nobody_can_be_out(state):
        raise refusals.SomeoneWentOut(move.seat)
    return Step(state, events.CardsCorrected(move.seat, move.cards))


def tops(state: State, move: FixTops) -> Step[State]:
    if state.by_card or not state.advanced:
        raise refusals.NoTopsToCorrect()
    return Step(results.with_tops(state, move.tops), events.TopsCorrected(move.tops))


def most(state: State, move: FixMost) -> Step[State]:
    named = results.most(replace(state, counted=(), most=()), Most(move.fruits))
    return Step(named.state, events.LeadersCorrected(move.fruits))


def pile(state: State, move: FixPile) -> Step[State]:
    referee.check_pile(state, move.pile)
    _check_laid_out(state)
    state = referee.with_pile(state, move.pile, (*state.piles[move.pile][:-1], move.fruit))
    return Step(referee.end_frenzy_if_covered(state), events.PileCorrected(move.pile, move.fruit))


def turn(state: State, move: seats.FixTurn) -> Step[State]:
    _check_laid_out(state)
    return Step(replace(state, turn=move.seat, frenzy=None), seats.TurnCorrected(move.seat))


def leave(state: State, move: seats.Leave) -> Step[State]:
    """One player cannot play on alone, but can finish counting up."""
    left = give_up_seat(state, move.seat)
    last, *others = left.state.playing
    if others or state.out or state.version.play_on_alone:
        return left
    return Step(end(left.state, seats.End()).state, *left.events, events.LeftAlone(last))


def give_up_seat(state: State, seat: int) -> Step[State]:
    """Their cards go back in the box."""
    seats.check_others_remain(state, seat)
    if seat in state.out or (state.penalty and state.penalty.seat == seat):
        raise refusals.MoveUnsettled(seat)
    left = seats.leave(state, seat, cards=None)
    state = left.state
    if _nobody_can_be_out(state):
        raise refusals.MustHaveGoneOut(seat)
    if state.turn == seat and not state.frenzy:
        state = referee.next_turn(state)
    return Step(state, *left.events)


def end(state: State, move: seats.End) -> Step[State]:
    referee.check_no_penalty(state)
    waits = state.by_card and state.version.turns_count
    return seats.end_if_all_had_a_turn(state, move) if waits else seats.end(state, move)


def _nobody_can_be_out(state: State) -> bool:
    """Of a result in which every hand is counted, and none is empty."""
    return not (state.by_card or state.out or state.uncounted)


def _check_laid_out(state: State) -> None:
    if not state.piles:
        raise refusals.NotLaidOut()
