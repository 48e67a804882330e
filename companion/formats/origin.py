"""A record's `id:` and `date:`: which game it is, and when it was played."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time

from companion.engine.values import Value
from companion.formats.lines import Malformed
from companion.language import _, quoted

_ID = re.compile(r"[A-Za-z0-9][\w.:-]{0,63}", re.ASCII)
_YEARS = range(1970, 3000)


class Dated(Value):
    at: datetime
    #: Only the day is known. It is that day in every time zone, and `at` is its noon in UTC.
    day_only: bool = False

    def __str__(self) -> str:
        return f"{self.at:%Y-%m-%d}" if self.day_only else f"{self.at:%Y-%m-%dT%H:%M:%SZ}"


class Origin(Value):
    id: str | None = None
    date: Dated | None = None


NO_ORIGIN = Origin()


def read_id(typed: str) -> str:
    if not _ID.fullmatch(typed):
        raise Malformed(
            _("An id is up to 64 letters, digits and dashes, not {word}.", word=quoted(typed))
        )
    return typed.lower()


def read_date(typed: str) -> Dated:
    """A time with no zone could be any hour, so only its day is kept."""
    with suppress(ValueError):
        moment = datetime.fromisoformat(typed.strip().upper())
        if moment.year in _YEARS:
            return Dated(moment.astimezone(UTC)) if moment.tzinfo else on_day(moment.date())
    raise Malformed(
        _("Write the date as year-month-day, like 2026-03-14, not {word}.", word=quoted(typed))
    )


def on_day(day: date) -> Dated:
    return Dated(datetime.combine(day, time(12), UTC), day_only=True)
