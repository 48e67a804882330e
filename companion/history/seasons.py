"""What a group's history page shows: one evening, its season, and all the rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from companion.engine.results import GameResult
from companion.history.statistics import Standings, by_evening, standings


@dataclass(frozen=True)
class Season:
    """A calendar year of evenings, open at one of them."""

    evening: date
    #: The latest first.
    evenings: dict[date, Standings]
    standings: Standings
    #: The last evening of each other season.
    others: list[date]


def season(games: Sequence[GameResult], tonight: date, asked: date | None) -> Season | None:
    """Unasked, it opens at the latest evening that has come. None if no game has a result."""
    played = by_evening(games)
    if not played:
        return None
    latest = max((day for day in played if day <= tonight), default=min(played))
    evening = asked if asked and asked in played else latest
    days = sorted((day for day in played if day.year == evening.year), reverse=True)
    whole = standings([game for day in days for game in played[day]])
    assert whole
    last = {day.year: day for day in sorted(played) if day.year != evening.year}
    evenings = {day: night for day in days if (night := standings(played[day]))}
    return Season(evening, evenings, whole, sorted(last.values(), reverse=True))
