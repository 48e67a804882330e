"""A table takes its time zone from the first phone that uses it, so nobody is asked."""

from urllib.parse import unquote
from zoneinfo import ZoneInfo

from flask import request

from companion.storage import evenings
from companion.tables.commands.settings import set_zone
from companion.tables.live import Live
from companion.tables.store import Tables
from companion.tables.taps import TapStamp


def phones_zone() -> ZoneInfo | None:
    """Every page's script puts it in a cookie."""
    return evenings.find_zone(unquote(request.cookies.get("zone", "")))


def learn_zone(tables: Tables, live: Live) -> None:
    """For a table that no phone made. Only looking at it, perhaps from afar, settles nothing."""
    zone = phones_zone() if request.method == "POST" else None
    if zone and not evenings.zone(tables.db, live.table.row.id):
        set_zone(tables, live, TapStamp(), zone)
