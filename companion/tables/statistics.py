"""A table's standings and statistics, added up from stored results. Nothing is replayed."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from companion.engine.game import Game
from companion.engine.outcome import Winning
from companion.engine.results import PAUSE, GameResult, Result
from companion.formats.origin import Dated
from companion.games import GAMES
from companion.tables.pacing import paced


@dataclass(frozen=True)
class NightLine:
    person: int
    name: str
    rank: int
    plays: int
    #: The game of each win.
    wins: tuple[Game[Any], ...]


@dataclass(frozen=True)
class Night:
    tonight: bool
    began: Dated
    games: int
    lines: tuple[NightLine, ...]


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

    name: str
    ahead: int
    level: int
    behind: int


@dataclass(frozen=True)
class PersonRecord:
    person: int
    name: str
    games: tuple[GameRecord, ...]
    #: The most played first.
    rivalries: tuple[Rivalry, ...]

    @property
    def plays(self) -> int:
        return sum(record.plays for record in self.games)

    @property
    def wins(self) -> int:
        return sum(record.wins for record in self.games)


def tonight(games: Sequence[GameResult], now: datetime) -> Night | None:
    """The last night, if it is still going on."""
    night = last_night(games, now)
    return night if night and night.tonight else None


def last_night(games: Sequence[GameResult], now: datetime) -> Night | None:
    """`games` come latest first, here and below."""
    night: list[GameResult] = []
    began = now
    for game in paced(games):
        if not (game.finished and game.has_result and game.kind in GAMES):
            continue
        if night and began - game.finished > PAUSE:
            break
        night.append(game)
        began = game.finished
    if not night:
        return None
    seen = _by_person(night)
    wins = [tuple(GAMES[g.kind] for g, r in played if r.rank == 1) for played in seen.values()]
    lines = (
        NightLine(person, played[0][1].name, rank, len(played), won)
        for (person, played), won, rank in zip(
            seen.items(), wins, Winning.HIGH.ranks(list(map(len, wins))), strict=True
        )
    )
    going_on = abs(now - (night[0].finished or now)) <= PAUSE
    return Night(
        going_on,
        Dated(began, night[-1].day_only, night[-1].evening),
        len(night),
        tuple(sorted(lines, key=lambda line: line.rank)),
    )


def records(games: Sequence[GameResult]) -> list[PersonRecord]:
    people = []
    for person, played in _by_person(games).items():
        by_game = (
            (game, [(g, r) for g, r in played if g.kind == game.id]) for game in GAMES.values()
        )
        found = tuple(_record(game, some) for game, some in by_game if some)
        people.append(PersonRecord(person, played[0][1].name, found, _rivalries(played)))
    return sorted(people, key=lambda each: (-each.wins, -each.plays))


def _rivalries(played: list[tuple[GameResult, Result]]) -> tuple[Rivalry, ...]:
    meetings: dict[str, Counter[int]] = defaultdict(Counter)
    for game, own in paced(played):
        for other in game.players:
            if other is not own and own.rank and other.rank:
                meetings[other.name][(own.rank < other.rank) - (own.rank > other.rank)] += 1
    often = sorted(meetings.items(), key=lambda pair: -pair[1].total())
    return tuple(Rivalry(name, met[1], met[0], met[-1]) for name, met in often)


def _by_person(games: Sequence[GameResult]) -> dict[int, list[tuple[GameResult, Result]]]:
    """Each person's games that have a result, oldest first."""
    played = defaultdict(list)
    for game in paced(reversed(games)):
        for result in game.players if game.has_result else ():
            played[result.person].append((game, result))
    return played


def _record(game: Game[Any], played: list[tuple[GameResult, Result]]) -> GameRecord:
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
