"""An evening is a local day. Play after midnight belongs to the evening before."""

from datetime import date, datetime, time, timedelta, tzinfo

#: At six in the morning, by the clock on the wall.
DAY_TURNS = timedelta(hours=6)


def evening_of(moment: datetime, zone: tzinfo | None) -> date:
    """With no zone, in this computer's own."""
    try:
        local = moment.astimezone(zone)
    except OSError:
        # Windows knows no local time for the first hours of 1970, or before.
        local = moment
    return (local.replace(tzinfo=None) - DAY_TURNS).date()


def end_of_evening(moment: datetime, zone: tzinfo | None) -> datetime:
    next_day = evening_of(moment, zone) + timedelta(days=1)
    return (datetime.combine(next_day, time(), zone) + DAY_TURNS).astimezone(zone)
