"""The days that a person may choose for a game."""

from datetime import UTC, datetime

from companion.engine.evenings import evening_of
from companion.formats.lines import Malformed
from companion.formats.origin import Dated, read_date
from companion.language import _
from companion.storage import evenings
from companion.storage.database import Database


def read_past_day(db: Database, table_id: int, typed: str) -> Dated:
    chosen, zone = read_date(typed), evenings.zone(db, table_id)
    evening, now = chosen.evening or evening_of(chosen.at, zone), datetime.now(UTC)
    if evening > now.astimezone(zone).date():
        raise Malformed(_("That day has not come yet. Choose today, or a day before it."))
    if evening > evening_of(now, zone):
        raise Malformed(_("Games after midnight count for the evening before. Choose that day."))
    return Dated(chosen.at, chosen.day_only, evening)
