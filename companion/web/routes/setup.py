"""Getting a game going, at a new table or at one that exists."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from companion.engine.setup import Face
from companion.storage import hosting, people, reads
from companion.tables.commands import games, settings
from companion.tables.entries import seating_with
from companion.tables.matches import match_under_way
from companion.tables.table import AnyTable, Table
from companion.tables.taps import TapStamp
from companion.web.forms.resending import changed_fields, form_id
from companion.web.forms.setup import FacesForm, SetupForm, modes_asked
from companion.web.http.hosting import check_may_start_tables
from companion.web.http.site import (
    find_game,
    new_table,
    open_real_table,
    open_table,
    site,
    to_table,
)
from companion.web.http.visits import remembered

routes = Blueprint("setup", __name__)


@routes.get("/new")
def choose_first_game() -> str:
    check_may_start_tables()
    return render_template("setup/choose_first_game.html")


@routes.route("/new/<kind>", methods=["GET", "POST"])
def first_game(kind: str) -> ResponseReturnValue:
    check_may_start_tables()
    game = find_game(kind)
    form = SetupForm(
        game, request.form.to_dict() or modes_asked(game, request.args), _last_box(kind)
    )
    if request.method == "POST" and (new := form.read()):
        return to_table(new_table(form_id(), new), "invite" if site().edition.has_server else None)
    return _page(form, None)


@routes.get("/t/<token>/new")
def choose_game(token: str) -> str:
    table = open_real_table(token).table
    games.check_not_reserved(table)
    unfinished = reads.unfinished(site().tables.db, table.row.id, table.game_id)
    return render_template("setup/choose_game.html", table=table, unfinished=unfinished)


@routes.route("/t/<token>/new/<kind>", methods=["GET", "POST"])
def new_game(token: str, kind: str) -> ResponseReturnValue:
    live = open_real_table(token)
    if request.method == "GET":
        games.check_not_reserved(live.table)
    form = _form(live.table, kind)
    if request.method == "POST" and (new := form.read()):
        games.start(site().tables, live, TapStamp(form_id()), new)
        return to_table(live.table.token)
    return _page(form, live.table)


@routes.route("/t/<token>/faces/<kind>", methods=["GET", "POST"])
def faces(token: str, kind: str) -> ResponseReturnValue:
    live, game = open_table(token), find_game(kind)
    if not game.unnamed:
        abort(404)
    known = reads.faces(site().tables.db, live.table.row.id, kind)
    form = FacesForm(game, changed_fields(request.form), game.unnamed, known)
    if request.method == "POST":
        form.read()
        if not form.errors:
            stamp = TapStamp(form_id())
            settings.set_faces(site().tables, live, stamp, game, form.changed)
            return to_table(live.table.token)
    return render_template("setup/faces.html", form=form, table=live.table), form.status


def _last_box(kind: str) -> dict[str, Face]:
    """The pictures in the host's box; or else those of this browser's latest table that has any."""
    boxes = (reads.faces(site().tables.db, each.table.id, kind) for each in remembered())
    return hosting.box(site().tables.db, kind) or next(filter(None, boxes), {})


def _form(table: AnyTable, kind: str) -> SetupForm:
    game, db = find_game(kind), site().tables.db
    options, faces = reads.last_options(db, table.row.id, kind), reads.faces(db, table.row.id, kind)
    if not (options or faces):
        faces = hosting.box(db, kind)
    known, match = people.offered(db, table.row.id), match_under_way(db, table)
    if request.method == "POST":
        return SetupForm(game, request.form.to_dict(), faces, known, table.row.club, match)
    form = SetupForm(
        game, options | modes_asked(game, request.args), faces, known, table.row.club, match
    )
    seating, playing = reads.seating(db, table.row.id), reads.latest_players(db, table.row.id)
    if isinstance(table, Table):
        seating = seating_with(table.position, table.expected, seating)
        playing = [*table.expected, *(each for each in playing if each not in table.game.people)]
    form.seat(seating, playing)
    return form


def _page(form: SetupForm, table: AnyTable | None) -> ResponseReturnValue:
    return render_template("setup/new_game.html", form=form, table=table), form.status
