"""Setting the time that the app sees."""

import sys
from datetime import UTC, datetime, timedelta


class _Clock(datetime):
    moment = tick = None

    @classmethod
    def now(cls, zone=UTC):
        cls.moment += cls.tick
        return cls.moment.astimezone(zone)

    # What comes out is a plain datetime, which msgspec and SQLite know.
    fromisoformat = staticmethod(datetime.fromisoformat)
    combine = staticmethod(datetime.combine)


def set_clock(monkeypatch, moment, tick=timedelta()):
    """From then on it moves only by one `tick` at each reading."""
    _Clock.moment, _Clock.tick = moment, tick
    for name, module in list(sys.modules.items()):
        if name.startswith("companion.") and getattr(module, "datetime", None) is datetime:
            monkeypatch.setattr(module, "datetime", _Clock)


def move_clock(**duration):
    """The `tables` fixture has set it. The arguments are those of a timedelta."""
    _Clock.moment += timedelta(**duration)
