"""The room's screen: the club's tables and standings, for a TV."""

from functools import partial

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from companion.language import _
from companion.web.http.errors import explained
from companion.web.http.hosting import matches
from companion.web.http.site import site
from companion.web.http.streams import Feed, stream_of

routes = Blueprint("room", __name__, url_prefix="/room/<key>")

#: Streams are counted by table, and no table has this id.
_ROOM = 0


@routes.before_request
def refuse_an_old_link() -> ResponseReturnValue | None:
    if matches((request.view_args or {})["key"], site().tables.keys().room):
        return None
    title = _("This is not the room screen's link")
    advice = _('It may have been replaced. On the host\'s page, open "Room screen" again.')
    return explained(title, advice), 404


@routes.get("")
def screen(key: str) -> str:
    scene = site().room.overview(fresh=True).scene
    return render_template("room/screen.html", board=site().room_board.render(scene))


@routes.get("/events")
def events(key: str) -> Response:
    board = site().room_board
    feed = Feed(_ROOM, partial(site().room.watch, key), board.version_of, board.render)
    return stream_of(feed, site().watchers)
