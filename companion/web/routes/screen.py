"""The big screen: the same table with no controls, for a laptop or TV."""

from flask import Blueprint, Response, abort, render_template, url_for

from companion.storage import reads
from companion.tables.live import Live
from companion.web.http.invitations import invitation
from companion.web.http.site import find_game, open_table, site
from companion.web.http.streams import stream
from companion.web.rendering.lessons import lesson_page

routes = Blueprint("screen", __name__)


@routes.get("/w/<watch>")
def watch(watch: str) -> str:
    return _page(_watched(watch), url_for("screen.watch", watch=watch), None)


@routes.get("/w/<watch>/events")
def watch_events(watch: str) -> Response:
    return stream(_watched(watch), site().boards.screen, site().watchers)


@routes.get("/w/<watch>/learn/<kind>")
def watch_lesson(watch: str, kind: str) -> str:
    _watched(watch)
    return lesson_page(find_game(kind), url_for("screen.watch", watch=watch))


@routes.get("/t/<token>/screen")
def own_screen(token: str) -> str:
    live = open_table(token)
    return _page(live, url_for("screen.own_screen", token=token), invitation(live.table.row))


@routes.get("/t/<token>/screen/events")
def own_events(token: str) -> Response:
    return stream(open_table(token), site().boards.screen, site().streams)


@routes.get("/t/<token>/screen/learn/<kind>")
def own_lesson(token: str, kind: str) -> str:
    open_table(token)
    return lesson_page(find_game(kind), url_for("screen.own_screen", token=token))


def _watched(watch: str) -> Live:
    """Not open_table(): that lets pages show the table's own link."""
    row = reads.table_by_watch(site().tables.db, watch) or abort(404)
    return site().tables.open(row.token) or abort(404)


def _page(live: Live, path: str, invite: object) -> str:
    board = site().boards.screen(live.table)
    return render_template(
        "screen/big_screen.html", table=live.table, board=board, path=path, invite=invite
    )
