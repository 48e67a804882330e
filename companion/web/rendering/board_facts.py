"""What the page's script is told of a board. static/js/table/types.ts has the same types."""

from collections.abc import Iterator, Mapping
from datetime import timedelta
from itertools import islice

import msgspec
from markupsafe import Markup

from companion.engine.values import Value
from companion.tables.log import Log, with_taps

#: A phone skips to the newest board, so a board tells of the entries that came just before it.
RECENT, MOST_RECENT = timedelta(seconds=2.5), 8


class RecentEntry(Value):
    version: int
    tap: str
    #: Empty unless it is a move.
    gist: str


class BoardFacts(Value, omit_defaults=True, rename="camel"):
    #: Versions compare only within one run of the server, as a backup may have been restored.
    run: str
    version: int
    mark: str
    #: The build, language and game. A board for another page needs that page's styles and script.
    page: str
    #: Person ids, in seat order.
    people: tuple[int, ...]
    #: The address of this board, if it is one phone's own.
    query: str
    recent: tuple[RecentEntry, ...]
    #: A phone that belongs to someone who was merged away becomes the kept person's.
    former_ids: Mapping[int, int] = {}
    #: The person whom the board asks.
    up: int | None = None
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
        return cls(run, version, mark="", page=page, people=(), query="", recent=(), aside=True)


def recent_entries(log: Log) -> Iterator[RecentEntry]:
    """Newest first."""
    for each, tap in islice(with_taps(log.history()), MOST_RECENT):
        if log.entry.at - each.entry.at > RECENT:
            return
        before, rules = each.position.before, each.position.game.rules
        gist = rules.gist(before.state, each.move) if before and each.move else ""
        yield RecentEntry(each.entry.version, tap, gist)


def on_one_line(board: str) -> Markup:
    """So that it is also one `data:` field of an event stream."""
    return Markup(board.replace("\n", " ").replace("\r", " "))


def as_attribute(value: object) -> Markup:
    """JSON between single quotes. It needs no HTML entity, so a script can read it unparsed."""
    text = msgspec.json.encode(value).decode()
    safe = text.replace("&", r"\u0026").replace("'", r"\u0027")
    return Markup("'" + safe.replace("<", r"\u003c").replace(">", r"\u003e") + "'")
