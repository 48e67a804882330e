"""Which part of a group's history its standings cover: an evening, its season, or all of it."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from enum import Enum


class Span(Enum):
    EVENING = "evening"
    #: A calendar year.
    SEASON = "season"
    ALL_TIME = "all"


@dataclass(frozen=True)
class Calendar:
    """The evenings on which a game had a result, open at one of them."""

    evenings: Collection[date]
    evening: date

    def covers(self, span: Span, day: date) -> bool:
        match span:
            case Span.EVENING:
                return day == self.evening
            case Span.SEASON:
                return day.year == self.evening.year
            case Span.ALL_TIME:
                return True

    @property
    def spans(self) -> list[Span]:
        """Those worth choosing between. With only one season, all time would repeat it."""
        if self.next_seasons:
            return list(Span)
        return [Span.EVENING, Span.SEASON] if len(self.evenings) > 1 else [Span.EVENING]

    @property
    def next_seasons(self) -> list[date]:
        """The last evening of the season after this one, and of the one before, if they exist."""
        last = {day.year: day for day in sorted(self.evenings)}
        after = [day for year, day in last.items() if year > self.evening.year]
        before = [day for year, day in last.items() if year < self.evening.year]
        return after[:1] + before[-1:]


def open_calendar(evenings: Collection[date], tonight: date, asked: date | None) -> Calendar:
    """Unasked, it opens at the latest evening that has come."""
    if asked and asked in evenings:
        return Calendar(evenings, asked)
    come = [day for day in evenings if day <= tonight]
    return Calendar(evenings, max(come) if come else min(evenings, default=tonight))
