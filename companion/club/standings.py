"""A tournament's standings: points for the opponents beaten, and then the total score."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from math import inf

from companion.engine.names import name_key
from companion.engine.outcome import Winning
from companion.engine.results import GameResult, Result
from companion.engine.values import Value, replace

#: For beating the whole table, whatever its size. So one opponent is worth 12, 6, 4, 3 or 2.4,
#: and a tie half of that: no points need more than one decimal.
POINTS_A_GAME = 12


class Earned(Value):
    """One person's game, with all that it takes to check their points."""

    opponents: int
    beaten: int
    tied: int
    #: None where the game has no scores.
    score: int | None

    @property
    def points(self) -> Fraction:
        return POINTS_A_GAME * (self.beaten + Fraction(self.tied, 2)) / self.opponents


class Place(Value):
    person: int
    name: str
    #: Those who are level on both points and score share one, as in 1, 1, 3.
    rank: int
    points: Fraction
    #: None if none of their games had one.
    score: int | None
    #: One for each round. None where they have no result.
    rounds: tuple[Earned | None, ...]
    finalist: bool = False


def standings(rounds: Sequence[Iterable[GameResult]], winning: Winning) -> list[Place]:
    """Everyone who has had a seat, the best first. `rounds` has the games of each round.

    Should someone have two results in one round, that of the older game counts.
    """
    names: dict[int, str] = {}
    earned: defaultdict[int, dict[int, Earned]] = defaultdict(dict)
    for number, games in enumerate(rounds):
        for game in sorted(games, key=lambda game: game.id):
            names |= {player.person: player.name for player in game.players}
            for player, each in earnings(game):
                earned[player.person].setdefault(number, each)
    points = {person: _points(earned[person]) for person in names}
    scores = {person: _score(earned[person]) for person in names}
    merits = {person: (points[person], (scores[person] or 0) * winning.value) for person in names}
    best_first = sorted(merits.values(), reverse=True)
    places = (
        Place(
            person,
            name,
            1 + best_first.index(merits[person]),
            points[person],
            scores[person],
            tuple(map(earned[person].get, range(len(rounds)))),
        )
        for person, name in names.items()
    )
    return sorted(places, key=lambda place: (place.rank, name_key(place.name)))


def finalists_first(places: Sequence[Place], final: GameResult) -> list[Place]:
    """In their order in the final. Points settle a tie there, and the places of all the rest."""
    in_final = {player.person: player.rank for player in final.players if player.rank}
    merits = {each.person: (in_final.get(each.person, inf), each.rank) for each in places}
    best_first = sorted(merits.values())
    ranked = (
        replace(
            each, rank=1 + best_first.index(merits[each.person]), finalist=each.person in in_final
        )
        for each in places
    )
    return sorted(ranked, key=lambda place: place.rank)


def earnings(game: GameResult) -> Iterator[tuple[Result, Earned]]:
    """Someone who had a seat but no rank did not play, and is nobody's opponent."""
    ranked = [(player, player.rank) for player in game.players if player.rank is not None]
    if not game.has_result or len(ranked) < 2:
        return
    for player, rank in ranked:
        others = [its_rank for other, its_rank in ranked if other is not player]
        beaten = sum(other > rank for other in others)
        yield player, Earned(len(others), beaten, others.count(rank), player.total)


def _points(games: Mapping[int, Earned]) -> Fraction:
    return sum((each.points for each in games.values()), Fraction())


def _score(games: Mapping[int, Earned]) -> int | None:
    scores = [each.score for each in games.values() if each.score is not None]
    return sum(scores) if scores else None
