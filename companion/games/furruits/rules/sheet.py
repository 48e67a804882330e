"""The score sheet: each player's coins for each round, written and rubbed out in any order."""

from companion.engine.moves import Step
from companion.engine.seats import GameOver
from companion.engine.values import replace
from companion.games.furruits.rules import events, refusals
from companion.games.furruits.rules.cards import BUST
from companion.games.furruits.rules.moves import EmptyScore, FixScore, Score
from companion.games.furruits.rules.state import State


def score(state: State, move: Score) -> Step[State]:
    seat = move.seat
    if not state.scores_only:
        raise refusals.NotOnTheSheet()
    if (written := state.players[seat].by_round[move.round - 1]) is not None:
        raise refusals.AlreadyScored(seat, move.round, written)
    state = _note_bust(state, move)
    state = replace(state, sold_known=state.sold_known and not move.coins)
    if move.round == state.round:
        state = state.leave_round(seat, move.coins)
    else:
        state = _write(state, seat, move.round, move.coins)
    return Step(state, events.Scored(seat, move.coins, move.round))


def correct(state: State, move: FixScore) -> Step[State]:
    seat, player = move.seat, state.players[move.seat]
    if player.by_round[move.round - 1] is None:
        raise refusals.NoScoreYet(seat, move.round)
    state = _note_bust(state, move)
    if move.coins:
        state = _take_back_bust(state, seat, move.round)
    state = _write(state, seat, move.round, move.coins)
    was = player.as_played[move.round - 1]
    if was is not None:
        return Step(state, events.ScoreCorrected(seat, move.round, move.coins, was))
    state = state.with_player(seat, filled_in=(*player.filled_in, move.round))
    return Step(state, events.Scored(seat, move.coins, move.round))


def empty(state: State, move: EmptyScore) -> Step[State]:
    """The game waits for that cell again, unless its player was not there or has left."""
    seat, number, player = move.seat, move.round, state.players[move.seat]
    if (was := player.as_played[number - 1]) is None:
        raise refusals.NoScoreYet(seat, number)
    if not (state.scores_only or number in player.missed):
        raise refusals.NotOnTheSheet()
    if number in player.missed or (player.gone and number <= state.round):
        state = _mark_missed(state, seat, number)
    elif state.ended:
        raise GameOver()
    elif number > state.round:
        state = state.with_player(seat, ahead=tuple(s for s in player.ahead if s[0] != number))
    elif number == state.round:
        state = state.rejoin_round(seat)
    else:
        state = _write(state, seat, number, 0).with_player(seat, emptied=(*player.emptied, number))
    state = state.with_player(seat, busts=tuple(each for each in player.busts if each != number))
    return Step(state, events.ScoreEmptied(seat, number, was))


def _write(state: State, seat: int, number: int, coins: int) -> State:
    player = state.players[seat]
    if number > len(player.scores):
        ahead = dict(player.ahead) | {number: coins}
        return state.with_player(seat, ahead=tuple(sorted(ahead.items())))
    scores = (*player.scores[: number - 1], coins, *player.scores[number:])
    emptied = tuple(each for each in player.emptied if each != number)
    return state.with_player(seat, scores=scores, emptied=emptied)


def _note_bust(state: State, move: Score | FixScore) -> State:
    if not move.bust:
        return state
    if move.coins:
        raise refusals.SellerCannotBeBust(move.seat, move.coins)
    if move.round == state.round and state.is_bust(move.seat):
        return state
    busts = {*state.players[move.seat].busts, move.round}
    return state.with_player(move.seat, busts=tuple(sorted(busts)))


def _take_back_bust(state: State, seat: int, number: int) -> State:
    """Someone who has coins for a round did not go bust in it."""
    player = state.players[seat]
    if number == state.round and player.apples == BUST:
        return replace(state, deck=state.deck.plus("apple")).with_player(seat, apples=BUST - 1)
    return state.with_player(seat, busts=tuple(each for each in player.busts if each != number))


def _mark_missed(state: State, seat: int, number: int) -> State:
    player = state.players[seat]
    missed = tuple(sorted({*player.missed, number}))
    filled_in = tuple(each for each in player.filled_in if each != number)
    return _write(state, seat, number, 0).with_player(seat, missed=missed, filled_in=filled_in)
