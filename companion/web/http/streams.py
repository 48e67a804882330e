"""Server-sent events: the whole board, at once and after each change."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from flask import Response, abort, request

from companion.language import _, current
from companion.tables.live import Live
from companion.tables.table import AnyTable
from companion.web.http.gzip_stream import accepts_gzip, gzipped
from companion.web.http.languages import speaking
from companion.web.http.limits import Streams
from companion.web.http.site import site

T = TypeVar("T")

HEARTBEAT_SECONDS = 3
# A phone that vanished without a word would otherwise be held for good.
LIFETIME_SECONDS = 600


@lru_cache(maxsize=8)
def _event(board: str) -> bytes:
    """All of a table's streams ask for it in a row."""
    return b"data: %b\n\n" % board.encode()


@dataclass(frozen=True)
class Feed(Generic[T]):
    """Something to watch, and how to make a board of it."""

    #: What its streams are counted under.
    id: int
    #: Given the seconds to a heartbeat and to its end: each change, or None after a quiet spell.
    watch: Callable[[float, float], Iterator[T | None]]
    version_of: Callable[[T], str]
    board: Callable[[T], str]


def stream(live: Live, board: Callable[[AnyTable], str], streams: Streams) -> Response:
    feed = Feed(live.table.row.id, live.watch, site().boards.version_of, board)
    return stream_of(feed, streams)


def stream_of(feed: Feed[T], streams: Streams) -> Response:
    language = current.get()
    # Our page says which board it has, so as not to be sent it twice. It needs heartbeats as
    # events, because a script cannot see comments.
    have, once = request.args.get("have"), "once" in request.args
    beat = b": beat\n\n" if have is None else b"event: beat\ndata:\n\n"

    def events() -> Iterator[bytes]:
        for now in feed.watch(HEARTBEAT_SECONDS, LIFETIME_SECONDS):
            if now is None or feed.version_of(now) == have:
                yield beat
            else:
                with speaking(language):
                    event = _event(feed.board(now))
                yield event
            if once:
                return

    if not streams.admit(feed.id):
        abort(429, _("Too many screens are connected. Close some, and this one will connect."))
    body, headers = events(), {"X-Accel-Buffering": "no"}
    if accepts_gzip():
        body, headers["Content-Encoding"] = gzipped(body), "gzip"
    response = Response(body, mimetype="text/event-stream", headers=headers)
    response.call_on_close(lambda: streams.release(feed.id))
    return response
