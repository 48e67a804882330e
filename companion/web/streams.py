"""Server-sent events: the whole board, at once and after each change."""

from collections.abc import Iterator

from flask import Blueprint, Response, request

from companion.web.site import open_table, site

routes = Blueprint("streams", __name__)

HEARTBEAT_SECONDS = 5
# A phone that vanished without a word would otherwise be held for good.
LIFETIME_SECONDS = 600


@routes.get("/t/<token>/events")
def events(token: str) -> Response:
    live, boards = open_table(token), site().boards
    # Our page says which board it has, so as not to be sent it twice. It needs heartbeats as
    # events, because a script cannot see comments.
    have = request.args.get("have")
    beat = b": beat\n\n" if have is None else b"event: beat\ndata:\n\n"

    def stream() -> Iterator[bytes]:
        for table in live.watch(HEARTBEAT_SECONDS, LIFETIME_SECONDS):
            if table is None or boards.stamp(table) == have:
                yield beat
            else:
                yield f"data: {boards.shared(table)}\n\n".encode()

    return Response(stream(), mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"})
