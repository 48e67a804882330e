"""A group's standings and statistics, added up from stored results. Nothing is replayed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from companion.engine.game import Game
from companion.engine.results import GameResult, Result
from companion.games import GAMES
from companion.tables.pacing import paced

#: One person's games, each with how they did in it.
OwnGames = list[tuple[GameResult, Result]]


@dataclass(frozen=True)
class StandingsLine:
    person: int
    name: str
    rank: int
    plays: int
    #: The game of each win.
    wins: tuple[Game[Any], ...]
    #: The share of their opponents that they finished ahead of. None if they had none.
    beaten: Fraction | None

    @property
    def percent(self) -> int | None:
        return None if self.beaten is None else round(100 * self.beaten)


@dataclass(frozen=True)
class Standings:
    games: int
    lines: tuple[StandingsLine, ...]


@dataclass(frozen=True)
class GameRecord:
    """One person at one game."""

    game: Game[Any]
    plays: int
    wins: int
    #: Oldest first. Solo games, and those ended early, are not among them.
    scores: tuple[int, ...]
    solo_best: int | None
    #: A title, and a percentage.
    rates: tuple[tuple[str, int], ...]

    @property
    def best(self) -> int:
        return self.game.rules.winning.best(self.scores)

    @property
    def average(self) -> float:
        return round(sum(self.scores) / len(self.scores), 1)


@dataclass(frozen=True)
class Rivalry:
    """One person against another, over the games that both were ranked in."""

    person: int
    name: str
    ahead: int
    level: int
    behind: int


@dataclass(frozen=True)
class PersonRecord:
    games: tuple[GameRecord, ...]
    #: The most played first.
    rivalries: tuple[Rivalry, ...]

    @property
    def plays(self) -> int:
        return sum(record.plays for record in self.games)

    @property
    def wins(self) -> int:
        return sum(record.wins for record in self.games)


def standings(games: Sequence[GameResult]) -> Standings | None:
    """By wins, then by the share of opponents beaten. `games` come latest first, here and below."""
    counted = [game for game in paced(games) if _counts(game)]
    scored = [
        (person, played, tuple(GAMES[g.kind] for g, r in played if r.rank == 1), _beaten(played))
        for person, played in _by_person(counted).items()
    ]
    scores = [(len(wins), beaten or 0) for _, _, wins, beaten in scored]
    ranks: dict[tuple[int, Fraction | int], int] = {}
    for rank, score in enumerate(sorted(scores, reverse=True), 1):
        ranks.setdefault(score, rank)
    lines = (
        StandingsLine(person, played[0][1].name, ranks[score], len(played), wins, beaten)
        for (person, played, wins, beaten), score in zip(scored, scores, strict=True)
    )
    in_order = tuple(sorted(lines, key=lambda line: line.rank))
    return Standings(len(counted), in_order) if counted else None


def record_of(person: int, games: Sequence[GameResult]) -> PersonRecord:
    played = _by_person(games).get(person, [])
    by_game = ((game, [(g, r) for g, r in played if g.kind == game.id]) for game in GAMES.values())
    found = tuple(_record(game, some) for game, some in by_game if some)
    return PersonRecord(found, _rivalries(played))


def _counts(game: GameResult) -> bool:
    return game.has_result and game.kind in GAMES


def _meetings(played: OwnGames) -> Iterator[tuple[Result, int]]:
    """Each opponent in each game, with 1 for finishing ahead of them, 0 if level, -1 if behind."""
    for game, own in paced(played):
        for other in game.players:
            if other is not own and own.rank and other.rank:
                yield other, (own.rank < other.rank) - (own.rank > other.rank)


def _beaten(played: OwnGames) -> Fraction | None:
    met = Counter(how for _, how in _meetings(played))
    return Fraction(met[1], met.total()) if met else None


def _rivalries(played: OwnGames) -> tuple[Rivalry, ...]:
    meetings: dict[int, Counter[int]] = defaultdict(Counter)
    names = {}
    for other, how in _meetings(played):
        meetings[other.person][how] += 1
        names[other.person] = other.name
    often = sorted(meetings.items(), key=lambda pair: -pair[1].total())
    return tuple(Rivalry(each, names[each], met[1], met[0], met[-1]) for each, met in often)


def _by_person(games: Sequence[GameResult]) -> dict[int, OwnGames]:
    """Each person's games that have a result, oldest first."""
    played = defaultdict(list)
    for game in paced(reversed(games)):
        for result in filter(game.took_part, game.players) if game.has_result else ():
            played[result.person].append((game, result))
    return played


def _record(game: Game[Any], played: OwnGames) -> GameRecord:
    counts: Counter[str] = Counter()
    for _, result in paced(played):
        counts.update(result.counts)
    scored = [
        (len(g.players) == 1, r.total)
        for g, r in played
        if r.total is not None and not g.ended_early
    ]
    alone = [total for solo, total in scored if solo]
    return GameRecord(
        game=game,
        plays=len(played),
        wins=sum(result.rank == 1 for _, result in played),
        scores=tuple(total for solo, total in scored if not solo),
        solo_best=game.rules.winning.best(alone) if alone else None,
        rates=tuple(
            (title, round(100 * counts[part] / counts[whole]))
            for title, part, whole in game.rates
            if counts[whole]
        ),
    )
