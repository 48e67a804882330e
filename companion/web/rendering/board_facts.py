"""What the page's script is told of a board. static/js/table/types.ts has the same types."""

from collections.abc import Iterator
from itertools import groupby, islice

import msgspec
from markupsafe import Markup

from companion.engine.values import Value
from companion.tables.log import Log, with_taps


class RecentTap(Value):
    #: Of its last entry.
    version: int
    id: str


class BoardFacts(Value, omit_defaults=True, rename="camel"):
    #: Versions compare only within one run of the server, as a backup may have been restored.
    run: str
    version: int
    mark: str
    #: The build, language and game. A board for another page needs that page's styles and script.
    page: str
    #: The version at which its game was started or resumed.
    opened: int
    #: The address of this board, if it is one phone's own.
    query: str
    recent: tuple[RecentTap, ...]
    #: The number of the seat that its keys enter for, from 1; or 0 for none.
    keys_for: int = 0
    #: The seat of the phone's owner; and the seats that other phones enter for.
    seat: int | None = None
    elsewhere: tuple[int, ...] = ()
    duty: str = ""
    #: For the top bar: that duty in words, and who is waiting for a seat.
    duty_words: str = ""
    latecomers: str = ""
    #: The address of the edit that its moves go into, if it shows the past.
    past: str = ""
    #: It is for looking things up or mending them, not for play.
    aside: bool = False
    #: It holds part of a move.
    half_entered: bool = False
    #: It was asked for with a draft that play has moved past.
    overtaken: bool = False

    @classmethod
    def without_game(cls, run: str, version: int, page: str) -> "BoardFacts":
        return cls(run, version, "", page, opened=version, query="", recent=(), aside=True)


def recent_taps(log: Log) -> Iterator[RecentTap]:
    """The last two, newest first. A phone sends one at a time, so they tell if another tapped."""
    for tap, entries in islice(groupby(with_taps(log.history()), lambda each: each[1]), 2):
        newest, _tap = next(entries)
        yield RecentTap(newest.entry.version, tap)


def on_one_line(board: str) -> Markup:
    """So that it is also one `data:` field of an event stream."""
    return Markup(board.replace("\n", " ").replace("\r", " "))


def as_attribute(value: object) -> Markup:
    """JSON between single quotes. It needs no HTML entity, so a script can read it unparsed."""
    text = msgspec.json.encode(value).decode()
    safe = text.replace("&", r"\u0026").replace("'", r"\u0027")
    return Markup("'" + safe.replace("<", r"\u003c").replace(">", r"\u003e") + "'")
