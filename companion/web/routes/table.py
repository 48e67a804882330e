"""A table's page, and the taps made on it."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from flask import Blueprint, Response, redirect, render_template, request
from flask.typing import ResponseReturnValue

from companion.engine.edits import Edit
from companion.engine.errors import MalformedMove, Refusal
from companion.engine.move import read_number
from companion.engine.record import write_record
from companion.tables import keeping, playing
from companion.tables.live import Live
from companion.tables.service import Sent, Stale, Tables
from companion.tables.table import Table
from companion.web.editing import Editing
from companion.web.routes.home import remember
from companion.web.site import htmx, open_table, site
from companion.web.streams import stream

routes = Blueprint("table", __name__, url_prefix="/t/<token>")

P = ParamSpec("P")
LONGEST_ID = 64


@routes.get("", strict_slashes=False)
def show(token: str) -> str:
    table = open_table(token).table
    if not (htmx or table.row.sample):
        remember(token)
    return _shown(table)


@routes.post("/moves")
def enter(token: str) -> ResponseReturnValue:
    return _tapped(token, playing.enter, request.form.get("move", ""))


@routes.post("/undo")
def undo(token: str) -> ResponseReturnValue:
    return _tapped(token, playing.undo)


@routes.post("/redo")
def redo(token: str) -> ResponseReturnValue:
    return _tapped(token, playing.redo)


@routes.post("/edit")
def edit(token: str) -> ResponseReturnValue:
    def make(table: Table) -> Edit:
        editing = Editing.read(table, request.args)
        if editing.empty:
            raise Refusal("That edit changes nothing.")
        return editing.trial().edit

    return _tapped(token, playing.edit, make)


@routes.post("/hints")
def hints(token: str) -> ResponseReturnValue:
    on = request.args.get("on") == "1"
    return _tapped(token, keeping.set_hints, on)


@routes.post("/rematch")
def rematch(token: str) -> ResponseReturnValue:
    return _tapped(token, keeping.rematch)


@routes.post("/resume")
def resume(token: str) -> ResponseReturnValue:
    game_id = read_number(request.values.get("game", ""), 1, 999_999_999, "The game")
    if htmx:
        return _tapped(token, keeping.resume, game_id)
    # Chosen from a list, not from a board, so it does not matter what has been entered since.
    live = open_table(token)
    keeping.resume(site().tables, live, Sent(), game_id)
    return redirect(live.table.path, 303)


@routes.get("/record.txt")
def record(token: str) -> Response:
    table = open_table(token).table
    table.check_readable()
    return Response(write_record(table.play), mimetype="text/plain")


@routes.get("/events")
def events(token: str) -> Response:
    return stream(open_table(token), site().boards.shared)


def tap_id() -> str | None:
    tap = request.form.get("id", "")
    if len(tap) > LONGEST_ID:
        raise MalformedMove(f'The field "id" has at most {LONGEST_ID} characters.')
    return tap or None


def _sent() -> Sent:
    seen, tap = request.form.get("seen", "").strip(), tap_id()
    if not (seen.isascii() and seen.isdigit() and len(seen) < 19):
        raise MalformedMove('The field "seen" must be the version of the board that was tapped.')
    if not tap:
        raise MalformedMove('The field "id" is missing: it is what makes a tap count only once.')
    return Sent(tap, int(seen))


def _tapped(
    token: str,
    change: Callable[Concatenate[Tables, Live, Sent, P], None],
    *args: P.args,
    **kwargs: P.kwargs,
) -> ResponseReturnValue:
    live = open_table(token)
    try:
        change(site().tables, live, _sent(), *args, **kwargs)
    except Refusal as refusal:
        status = 409 if isinstance(refusal, Stale) else 422
        return _shown(live.table, str(refusal), refusal.fix), status
    if not htmx:
        return redirect(live.table.path, 303)
    # The move is made, so its draft is done with; the log stays open.
    view = "log" if request.args.get("view", "").endswith("log") else ""
    query = {"view": view, "draft": request.form.get("next", "")}
    return site().boards.own(live.table, query)[0]


def _shown(table: Table, notice: str = "", fix: str = "") -> str:
    board, reason = site().boards.own(table, request.args)
    notice = notice or reason
    if not htmx:
        return render_template("table.html", table=table, board=board, notice=notice)
    return str(board) + (render_template("notice.html", notice=notice, fix=fix) if notice else "")
