"""A table's page, and the taps made on it."""

from collections.abc import Callable

from flask import Blueprint, Response, redirect, render_template, request
from flask.typing import ResponseReturnValue

from companion.engine.edits import Edit
from companion.engine.errors import MalformedMove, Refusal
from companion.engine.move import read_number
from companion.engine.record import write_record
from companion.tables.live import Live
from companion.tables.service import Sent, Stale
from companion.tables.table import Table
from companion.web.editing import Editing
from companion.web.home import remember
from companion.web.site import htmx, open_table, site

routes = Blueprint("table", __name__, url_prefix="/t/<token>")

LONGEST_ID = 64


@routes.get("", strict_slashes=False)
def show(token: str) -> str:
    table = open_table(token).table
    if not htmx:
        remember(token)
    return _shown(table)


@routes.post("/moves")
def enter(token: str) -> ResponseReturnValue:
    line = request.form.get("move", "")
    return _tapped(token, lambda live, sent: site().tables.enter(live, sent, line))


@routes.post("/undo")
def undo(token: str) -> ResponseReturnValue:
    return _tapped(token, site().tables.undo)


@routes.post("/redo")
def redo(token: str) -> ResponseReturnValue:
    return _tapped(token, site().tables.redo)


@routes.post("/edit")
def edit(token: str) -> ResponseReturnValue:
    def make(table: Table) -> Edit:
        editing = Editing.read(table, request.args)
        if editing.empty:
            raise Refusal("That edit changes nothing.")
        return editing.trial().edit

    return _tapped(token, lambda live, sent: site().tables.edit(live, sent, make))


@routes.post("/hints")
def hints(token: str) -> ResponseReturnValue:
    on = request.args.get("on") == "1"
    return _tapped(token, lambda live, sent: site().tables.set_hints(live, sent, on))


@routes.post("/rematch")
def rematch(token: str) -> ResponseReturnValue:
    return _tapped(token, site().tables.rematch)


@routes.post("/resume")
def resume(token: str) -> ResponseReturnValue:
    game_id = read_number(request.values.get("game", ""), 1, 999_999, "The game")
    if htmx:
        return _tapped(token, lambda live, sent: site().tables.resume(live, sent, game_id))
    # Chosen from a list, not from a board, so it does not matter what has been entered since.
    live = open_table(token)
    site().tables.resume(live, Sent(), game_id)
    return redirect(live.table.path, 303)


@routes.get("/record.txt")
def record(token: str) -> Response:
    return Response(write_record(open_table(token).table.play), mimetype="text/plain")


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


def _tapped(token: str, change: Callable[[Live, Sent], None]) -> ResponseReturnValue:
    live = open_table(token)
    try:
        change(live, _sent())
    except Refusal as refusal:
        return _shown(live.table, str(refusal), refusal.fix), 409 if isinstance(
            refusal, Stale
        ) else 422
    if not htmx:
        return redirect(live.table.path, 303)
    # The move is made, so its draft is done with; the log stays open.
    view = "log" if request.args.get("view", "").endswith("log") else ""
    query = {"view": view, "draft": request.form.get("next", "")}
    return site().boards.own(live.table, query)


def _shown(table: Table, notice: str = "", fix: str = "") -> str:
    board = site().boards.own(table, request.args)
    if not htmx:
        return render_template("table.html", table=table, board=board, notice=notice)
    return str(board) + (render_template("notice.html", notice=notice, fix=fix) if notice else "")
