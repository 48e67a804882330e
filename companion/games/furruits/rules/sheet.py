"""The score sheet: each player's coins for each round, written in any order."""

from companion.engine.moves import Step
from companion.engine.seats import check_playing
from companion.engine.values import replace
from companion.games.furruits.rules import events, refusals
from companion.games.furruits.rules.cards import BUST
from companion.games.furruits.rules.moves import FixScore, Score
from companion.games.furruits.rules.state import State


def score(state: State, move: Score) -> Step[State]:
    seat = move.seat
    if not state.scores_only:
        raise refusals.NotOnTheSheet()
    check_playing(state, seat)
    if (written := state.players[seat].by_round[move.round - 1]) is not None:
        raise refusals.AlreadyScored(seat, move.round, written)
    state = replace(state, sold_known=state.sold_known and not move.coins)
    is_now = move.round == state.round
    state = state.leave_round(seat, move.coins) if is_now else _write_ahead(state, move)
    return Step(state, events.Scored(seat, move.coins, move.round))


def correct(state: State, move: FixScore) -> Step[State]:
    seat, player = move.seat, state.players[move.seat]
    if (was := player.by_round[move.round - 1]) is None:
        raise refusals.NoScoreYet(seat, move.round)
    if move.coins and move.round == state.round and player.apples == BUST:
        raise refusals.BustScoresNothing(seat)
    event = events.ScoreCorrected(seat, move.round, move.coins, was)
    if move.round > len(player.scores):
        return Step(_write_ahead(state, move), event)
    scores = (*player.scores[: move.round - 1], move.coins, *player.scores[move.round :])
    return Step(state.with_player(seat, scores=scores), event)


def _write_ahead(state: State, move: Score | FixScore) -> State:
    ahead = dict(state.players[move.seat].ahead) | {move.round: move.coins}
    return state.with_player(move.seat, ahead=tuple(sorted(ahead.items())))
