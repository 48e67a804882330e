"""How an evening or a tournament came out, in the words of its podium, picture and text."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from companion.club.standings import Place
from companion.club.tournament import Tournament
from companion.engine.game import Game
from companion.engine.results import GameResult
from companion.engine.values import Value
from companion.games import GAMES
from companion.history.statistics import Standings, StandingsLine
from companion.language import _, all_of, in_figures, ngettext
from companion.ui.short_names import HEADING, ROW, shortened

#: More than this many people, level on one step, are counted and not named.
_MOST_ON_A_STEP = 3


class PosterLine(Value):
    rank: int
    name: str
    #: What the rank goes by, and what breaks its ties.
    figure: str
    detail: str


class PodiumStep(Value):
    rank: int
    names: tuple[str, ...]
    unnamed: int


class Poster(Value):
    title: str
    #: What was played.
    subtitle: str
    evening: date
    #: The first gives it its colour.
    games: tuple[Game[Any], ...]
    lines: tuple[PosterLine, ...]
    #: How the lines are ranked.
    rule: str

    @property
    def headline(self) -> str:
        winners = [line.name for line in self.lines if line.rank == 1]
        if len(winners) > _MOST_ON_A_STEP:
            return _("A shared win!")
        names = all_of(shortened(tuple(winners), HEADING))
        return ngettext("{names} wins!", "{names} share the win!", len(winners), names=names)

    @property
    def crowded(self) -> bool:
        """Its podium needs smaller letters."""
        return any(len(step.names) > 1 or len(step.names[0]) >= ROW for step in self.steps)

    @property
    def steps(self) -> list[PodiumStep]:
        """From left to right. After a shared first place, nobody is second."""
        steps = []
        for rank in (2, 1, 3):
            if names := tuple(line.name for line in self.lines if line.rank == rank):
                named = names if len(names) <= _MOST_ON_A_STEP else names[: _MOST_ON_A_STEP - 1]
                steps.append(PodiumStep(rank, named, len(names) - len(named)))
        return steps


def of_tournament(tournament: Tournament) -> Poster:
    rounds = ngettext("{count} round", "{count} rounds", tournament.rounds_scored)
    return Poster(
        tournament.name,
        f"{tournament.game.title} · {rounds}",
        tournament.evening,
        (tournament.game,),
        tuple(map(_place, tournament.places)),
        _("The final decides the first places, and points the rest.")
        if tournament.final
        else _("By points for opponents beaten, then by total score."),
    )


def _place(place: Place) -> PosterLine:
    points = _("{points} pts", points=in_figures(float(place.points)))
    score = "" if place.score is None else _("score {score}", score=in_figures(place.score))
    details = [_("finalist") if place.finalist else "", score]
    return PosterLine(place.rank, place.name, points, " · ".join(filter(None, details)))


def of_evening(title: str, played: Sequence[GameResult], standings: Standings) -> Poster:
    kinds = dict.fromkeys(each.kind for each in played if each.has_result and each.kind in GAMES)
    games = tuple(GAMES[kind] for kind in kinds)
    count = ngettext("{count} game", "{count} games", standings.games)
    return Poster(
        title or _("Game night"),
        f"{all_of(game.title for game in games)} · {count}",
        played[0].evening,
        games,
        tuple(map(_line, standings.lines)),
        _("By wins, then by the share of opponents beaten."),
    )


def _line(line: StandingsLine) -> PosterLine:
    wins = ngettext("{count} win", "{count} wins", len(line.wins))
    return PosterLine(
        line.rank, line.name, wins, "" if line.percent is None else f"{line.percent}%"
    )
