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
@routes.get("/signing-in/<code>")
def screen(key: str, code: str = "") -> str:
    """The room's own link is only for watching, so a tournament's code has to come with it."""
    scene = site().room.overview(fresh=True).scene
    board = site().room_board.render(scene, code)
    return render_template("room/screen.html", board=board, night=scene.night)


@routes.get("/events")
@routes.get("/signing-in/<code>/events")
def events(key: str, code: str = "") -> Response:
    board, watch = site().room_board, partial(site().room.watch, key)
    feed = Feed(_ROOM, watch, board.version_of, partial(board.render, code=code))
    return stream_of(feed, site().watchers)
