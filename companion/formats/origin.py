"""What a record says about its game: which one it is, when it was played, and a note."""

import re
import unicodedata
from contextlib import suppress
from datetime import UTC, date, datetime, time

from companion.engine.values import Value, replace
from companion.formats.lines import Malformed
from companion.language import _, quoted

LONGEST_NOTE = 200

_ID = re.compile(r"[\w.:-]{1,64}", re.ASCII)
# In UTC. A time at either end of 1970 to 2999 can fall just outside those years there.
_YEARS = range(1969, 3001)


class Dated(Value):
    at: datetime
    #: Only the day is known. It is that day in every time zone, and `at` is its noon in UTC.
    day_only: bool = False
    #: If None, it is the one that `at` falls in at the table which takes the game.
    evening: date | None = None

    def __str__(self) -> str:
        return f"{self.at:%Y-%m-%d}" if self.day_only else f"{self.at:%Y-%m-%dT%H:%M:%SZ}"


class Origin(Value):
    id: str | None = None
    date: Dated | None = None
    note: str = ""


NO_ORIGIN = Origin()


def read_id(typed: str) -> str:
    if not _ID.fullmatch(typed):
        raise Malformed(
            _("An id is up to 64 letters, digits and dashes, not {word}.", word=quoted(typed))
        )
    return typed.lower()


def is_unique(id: str) -> bool:
    """Companion drew it, or made it from a record's content. A typed one can name two games."""
    return bool(re.fullmatch(r"[0-9a-f]{16}|typed-[0-9a-f]{24}-[0-9]+", id))


def read_date(typed: str) -> Dated:
    """A time with no zone could be any hour, so only its day is kept."""
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(typed.strip().upper())
        dated = Dated(moment.astimezone(UTC)) if moment.tzinfo else on_day(moment.date())
        if dated.at.year in _YEARS:
            return dated
    raise _not_a_date(typed)


def on_day(day: date) -> Dated:
    return Dated(datetime.combine(day, time(12), UTC), day_only=True, evening=day)


def on_evening(dated: Dated | None, typed: str) -> Dated:
    """A record's date with its `evening:`. No zone puts the two more than a day apart."""
    try:
        evening = date.fromisoformat(typed)
    except ValueError:
        raise _not_a_date(typed) from None
    dated = dated or read_date(typed)
    if abs((dated.at.date() - evening).days) > (0 if dated.day_only else 1):
        raise Malformed(_("The evening does not fit the date. Change it, or leave this line out."))
    return replace(dated, evening=evening)


def read_note(typed: str) -> str:
    """As one line."""
    note = " ".join(typed.split())
    if len(note) > LONGEST_NOTE:
        raise Malformed(_("A note has {most} characters at most.", most=LONGEST_NOTE))
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in note):
        raise Malformed(_("The note has a character that cannot be shown. Type it again."))
    return note


def _not_a_date(typed: str) -> Malformed:
    return Malformed(
        _("Write the date as year-month-day, like 2026-03-14, not {word}.", word=quoted(typed))
    )
