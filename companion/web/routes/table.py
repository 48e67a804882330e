"""A table's page, and the taps made on it."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec
from urllib.parse import urlencode

from flask import Blueprint, Response, g, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from companion.engine.edits import Edit, Splice
from companion.engine.refusals import Refusal
from companion.formats.lines import read_number
from companion.formats.record import write_record
from companion.history.commands.deleting import erase_expired
from companion.language import N_, _
from companion.storage.phones import Duty
from companion.tables.commands import arrivals, duties, games, moves, settings
from companion.tables.live import Live
from companion.tables.messages import explain
from companion.tables.refusals import LinkEnded, NoSuchGame, PlayedElsewhere
from companion.tables.store import Tables
from companion.tables.table import AnyTable, Table
from companion.tables.taps import (
    Disagrees,
    DoneByAnother,
    EnteredElsewhere,
    Hindsight,
    Stale,
    TapStamp,
)
from companion.ui.messages import correction_for
from companion.web.forms.editing import Editing
from companion.web.http.errors import http_error, no_such_game
from companion.web.http.past_games import open_to_change
from companion.web.http.phones import name_phone, this_phone
from companion.web.http.site import check_has_server, htmx, open_table, site, to_table
from companion.web.http.stamps import read_stamp
from companion.web.http.streams import stream
from companion.web.http.visits import remember

routes = Blueprint("table", __name__, url_prefix="/t/<token>")
#: Those that serve for a past game too, under PAST_GAME.
playing = Blueprint("playing", __name__, url_prefix="/t/<token>")
PAST_GAME = "/t/<token>/games/<int(min=1, max=999999999):past>/correct"

P = ParamSpec("P")
#: Answered with 409: they depend on what other phones have done.
CONFLICTS = (Stale, Disagrees, EnteredElsewhere)


@routes.get("", strict_slashes=False)
def show(token: str) -> ResponseReturnValue:
    table = open_table(token).table
    if not htmx:
        name_phone()
        erase_expired(site().tables)
    if not (htmx or table.row.sample):
        remember(token)
    return _looked_at(table)


@routes.get(PAST_GAME.removeprefix("/t/<token>"))
def correct(token: str, past: int) -> ResponseReturnValue:
    table = open_table(token).table
    if past == table.game_id and not htmx:
        return to_table(token)
    return _looked_at(open_to_change(token, past).readable())


@playing.url_value_preprocessor
def _take_past_game(endpoint: str | None, values: dict[str, Any] | None) -> None:
    g.past = (values or {}).pop("past", None)


@playing.before_request
def _check_past_game() -> None:
    if g.past and request.method == "POST" and request.view_args:
        open_to_change(request.view_args["token"], g.past)


@routes.errorhandler(NoSuchGame)
@playing.errorhandler(NoSuchGame)
def _deleted_meanwhile(refusal: NoSuchGame) -> ResponseReturnValue:
    """An open page is given a board, or it would go on asking for one."""
    if not htmx:
        return no_such_game(refusal)
    if not (live := site().tables.open(g.token)):
        return http_error(NotFound())
    return site().boards.deleted(live.table), 404


def _opened(live: Live) -> AnyTable:
    """With the game that the address names, or else the one in play."""
    return site().tables.game(live.table, g.past) if g.get("past") else live.table


@playing.post("/moves")
def enter(token: str) -> ResponseReturnValue:
    return _tapped(token, moves.enter, request.values.get("move", ""))


@playing.post("/choose")
def choose(token: str) -> ResponseReturnValue:
    return _tapped(token, moves.choose, request.args.get("seat", -1, int))


@playing.post("/undo")
def undo(token: str) -> ResponseReturnValue:
    return _tapped(
        token, moves.undo, request.args.get("entry", type=int), "correcting" in request.args
    )


@playing.post("/redo")
def redo(token: str) -> ResponseReturnValue:
    return _tapped(token, moves.redo, request.args.get("entry", type=int))


@playing.post("/edit")
def edit(token: str) -> ResponseReturnValue:
    def read_and_edit(tables: Tables, live: Live, tap: TapStamp) -> None:
        moves.edit(tables, live, tap, Editing.read(request.args, _opened(live).readable().position))

    return _tapped(token, read_and_edit)


@playing.post("/from-now-on")
def from_now_on(token: str) -> ResponseReturnValue:
    def read_and_change(tables: Tables, live: Live, tap: TapStamp) -> None:
        setup = Editing.read(request.args, _opened(live).readable().position).edit.setup
        moves.change_from_now_on(tables, live, tap, setup)

    return _tapped(token, read_and_change)


@playing.post("/hints")
def hints(token: str) -> ResponseReturnValue:
    on = request.args.get("on") == "1"
    return _tapped(token, settings.set_hints, on)


@playing.post("/picture")
def picture(token: str) -> ResponseReturnValue:
    card, icon, was = (request.args.get(name, "") for name in ("card", "icon", "was"))
    return _tapped(token, settings.set_picture, card, icon, was)


@routes.post("/duty")
def duty(token: str) -> ResponseReturnValue:
    check_has_server()
    wanted = request.args.get("duty", type=Duty)
    person, also_for = (request.args.get(name, type=int) for name in ("person", "also-for"))
    return _tapped(token, duties.take_duty, duties.Claim(wanted, person, also_for))


@routes.post("/gone")
def gone(token: str) -> ResponseReturnValue:
    return _tapped(token, arrivals.go, request.args.get("person", 0, int))


@routes.post("/rematch")
def rematch(token: str) -> ResponseReturnValue:
    return _tapped(token, games.rematch, "pass" in request.args)


@routes.post("/resume")
def resume(token: str) -> ResponseReturnValue:
    complaint = N_("The game must be a number from {least} to {most}, not {word}.")
    game_id = read_number(request.values.get("game", ""), 1, 999_999_999, complaint)
    open_to_change(token, game_id)
    if htmx:
        return _tapped(token, games.resume, game_id)
    # Chosen from a list, not from a board, so it does not matter what has been entered since.
    live = open_table(token)
    games.resume(site().tables, live, TapStamp(), game_id)
    return to_table(live.table.token)


@routes.get("/record.txt")
def record(token: str) -> Response:
    table = open_table(token).table.readable()
    return Response(write_record(table.position, table.game.origin), mimetype="text/plain")


@playing.get("/events")
def events(token: str) -> Response:
    check_has_server()
    live, tables, boards = open_table(token), site().tables, site().boards
    past, phone = g.past, this_phone()

    def board(table: AnyTable) -> str:
        try:
            return boards.shared(tables.game(table, past) if past else table, phone)
        except (NoSuchGame, PlayedElsewhere):
            return boards.deleted(table)

    return stream(live, board, site().streams)


def _looked_at(table: AnyTable) -> ResponseReturnValue:
    """A tap that begins a move comes with its stamp, as it must not begin another player's."""
    try:
        if "for" in request.args and isinstance(table, Table):
            Hindsight(table, read_stamp(request.args)).check_player()
    except Stale as stale:
        board = site().boards.shared(table, this_phone())
        return str(board) + _remark(table, stale), 409
    return _shown(table)


def _tapped(
    token: str,
    command: Callable[Concatenate[Tables, Live, TapStamp, P], None],
    *args: P.args,
    **kwargs: P.kwargs,
) -> ResponseReturnValue:
    live, remark = open_table(token), ""
    try:
        command(site().tables, live, read_stamp(request.form), *args, **kwargs)
    except DoneByAnother as done:
        remark = render_template("parts/notice.html", notice=_("Done already"), done_by=done.by)
    except LinkEnded:
        raise
    except Refusal as refusal:
        status = 409 if isinstance(refusal, CONFLICTS) else 422
        return _shown(_opened(live), refusal), status
    if not htmx:
        return to_table(live.table.token)
    then = request.form.get("next", "")
    return str(site().boards.after_tap(_opened(live), request.args, then, this_phone())) + remark


def _shown(table: AnyTable, refusal: Refusal | None = None) -> str:
    board, own_refusal = site().boards.own(table, request.args, this_phone())
    refusal = refusal or own_refusal
    if not htmx:
        notice = explain(refusal) if refusal else ""
        return render_template("table/table.html", table=table, board=board, notice=notice)
    return str(board) + (_remark(table, refusal) if refusal else "")


def _remark(table: AnyTable, refusal: Refusal) -> str:
    # A correction that is offered in the past is made there, as part of the edit.
    past = {key: value for key, value in request.args.items() if key != "add"}
    draft = correction_for(refusal)
    fix = draft and (past if "add" in request.args else {}) | {"draft": draft}
    facts = {"notice": explain(refusal), "correction": urlencode(fix or {})}
    if isinstance(table, Table):
        facts["entry"] = _refused_sentence(table)
        if isinstance(refusal, Disagrees):
            facts |= {"instead": _instead(table, refusal), "rival": refusal.by}
    return render_template("parts/notice.html", **facts)


def _instead(table: Table, disagreement: Disagrees) -> str:
    """The address of the edit that puts this report in the place of the other."""
    other = disagreement.other.position
    splice = Splice(other.length - 1, 1, (other.game.notation.write(disagreement.move),))
    return Editing(Edit((splice,)), table.version).query()


def _refused_sentence(table: Table) -> str:
    """A refused move in words, as it would have gone on the board that its sender saw."""
    saw = table.log_at(request.form.get("seen", 0, int))
    with suppress(Refusal):
        return (saw or table.log).position.enter(request.values.get("move", "")).sentence
    return ""
