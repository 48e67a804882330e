"""Counting a game as it stands."""

from companion.engine import seats
from companion.engine.moves import Step
from companion.engine.values import replace
from companion.games.furruits.rules import events
from companion.games.furruits.rules.cards import ROUNDS
from companion.games.furruits.rules.state import Player, State

_ALL = range(1, ROUNDS + 1)


def end(state: State, move: seats.End) -> Step[State]:
    """A round counts only if everyone has a score in it, so that all have had the same chances."""
    if state.version.part_rounds_count:
        return seats.end(state, move)
    # On the sheet, a later round can be whole before this one is.
    whole = [number for number in _ALL if _is_whole(state, number)]
    dropped = [number for number in _ALL if number not in whole and _is_begun(state, number)]
    players = tuple(_with_only(player, whole, state.round) for player in state.players)
    ended = seats.end(replace(state, players=players, leavers=()), move)
    return Step(ended.state, *ended.events, *map(events.RoundDropped, dropped))


def _is_whole(state: State, number: int) -> bool:
    return all(state.players[seat].by_round[number - 1] is not None for seat in state.playing)


def _is_begun(state: State, number: int) -> bool:
    return any(player.as_played[number - 1] is not None for player in state.players)


def _with_only(player: Player, whole: list[int], present: int) -> Player:
    """Without the scores of any other round."""
    emptied = tuple(number for number in range(1, present) if number not in whole)
    earlier = enumerate(player.scores[: present - 1], 1)
    # The present round is whole only while an emptied cell keeps the game from its end.
    last = player.scores[present - 1 :] if present in whole else ()
    return replace(
        player,
        scores=(*(0 if number in emptied else coins for number, coins in earlier), *last),
        ahead=tuple(score for score in player.ahead if score[0] in whole),
        missed=tuple(number for number in player.missed if number in whole),
        emptied=emptied,
    )
