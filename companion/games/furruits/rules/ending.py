"""Counting a game as it stands."""

from companion.engine import seats
from companion.engine.moves import Step
from companion.engine.values import replace
from companion.games.furruits.rules import events
from companion.games.furruits.rules.cards import ROUNDS
from companion.games.furruits.rules.state import State


def end(state: State, move: seats.End) -> Step[State]:
    """A round counts only if everyone has a score in it, so that all have had the same chances."""
    if state.version.part_rounds_count:
        return seats.end(state, move)
    # On the sheet, a later round can be whole before this one is.
    scored = {
        number: [state.players[seat].by_round[number - 1] is not None for seat in state.playing]
        for number in range(state.round, ROUNDS + 1)
    }
    dropped = [number for number, each in scored.items() if any(each) and not all(each)]
    if state.leavers and state.round not in dropped:
        dropped.insert(0, state.round)
    whole = [number for number, each in scored.items() if all(each)]
    players = tuple(
        replace(
            player,
            scores=player.scores[: state.round - 1],
            ahead=tuple(score for score in player.ahead if score[0] in whole),
            missed=tuple(number for number in player.missed if number < state.round),
        )
        for player in state.players
    )
    ended = seats.end(replace(state, players=players, leavers=()), move)
    return Step(ended.state, *ended.events, *map(events.RoundDropped, dropped))
