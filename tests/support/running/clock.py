"""Setting the time that the app sees."""

import sys
from datetime import UTC, datetime


class _Clock(datetime):
    moment = None

    @classmethod
    def now(cls, zone=UTC):
        return cls.moment.astimezone(zone)

    # What comes out is a plain datetime, which msgspec and SQLite know.
    fromisoformat = staticmethod(datetime.fromisoformat)
    combine = staticmethod(datetime.combine)


def set_clock(monkeypatch, moment):
    _Clock.moment = moment
    for name, module in list(sys.modules.items()):
        if name.startswith("companion.") and getattr(module, "datetime", None) is datetime:
            monkeypatch.setattr(module, "datetime", _Clock)
