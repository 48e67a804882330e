"""Getting a game going, at a new table or at one that exists."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from companion.engine.names import clean_name
from companion.engine.refusals import Refusal
from companion.engine.setup import Face
from companion.storage import reads
from companion.tables.commands import games, settings
from companion.tables.table import Table
from companion.tables.taps import TapStamp
from companion.ui.messages import explain
from companion.web.forms import SetupForm
from companion.web.resending import changed_fields, form_id
from companion.web.routes.home import remembered
from companion.web.site import (
    find_game,
    new_table,
    open_real_table,
    open_table,
    site,
    to_table,
)

routes = Blueprint("setup", __name__)


@routes.route("/new/<kind>", methods=["GET", "POST"])
def first_game(kind: str) -> ResponseReturnValue:
    form = SetupForm(find_game(kind), request.form.to_dict(), _last_box(kind))
    if request.method == "POST" and (read := form.read()):
        return to_table(new_table(form_id(), *read).token, "invite")
    return _page("setup.html", form, None)


@routes.get("/t/<token>/new")
def choose_game(token: str) -> str:
    table = open_real_table(token).table
    unfinished = reads.unfinished(site().tables.db, table.row.id, table.game.id)
    return render_template("choose.html", table=table, unfinished=unfinished)


@routes.route("/t/<token>/new/<kind>", methods=["GET", "POST"])
def new_game(token: str, kind: str) -> ResponseReturnValue:
    live = open_real_table(token)
    form = _form(live.table, kind)
    if request.method == "POST" and (read := form.read()):
        games.start(site().tables, live, TapStamp(form_id()), *read)
        return to_table(live.table.token)
    return _page("setup.html", form, live.table)


@routes.route("/t/<token>/faces/<kind>", methods=["GET", "POST"])
def faces(token: str, kind: str) -> ResponseReturnValue:
    live = open_table(token)
    form = _form(live.table, kind)
    if not form.game.unnamed:
        abort(404)
    if request.method == "POST":
        form.read_faces()
        if not form.errors:
            stamp = TapStamp(form_id())
            settings.set_faces(site().tables, live, stamp, form.game, form.changed_faces)
            return to_table(live.table.token)
    return _page("faces.html", form, live.table)


@routes.route("/t/<token>/names", methods=["GET", "POST"])
def rename(token: str) -> ResponseReturnValue:
    live = open_table(token)
    people = reads.people(site().tables.db, live.table.row.id)
    sent = changed_fields(request.form)
    typed = {person: sent.get(f"person{person}", name) for person, name in people.items()}
    names: dict[int, str] = {}
    errors = {}
    unchanged = [name for person, name in people.items() if typed[person] == name]
    for person in (each for each in people if typed[each] != people[each]):
        try:
            names[person] = clean_name(typed[person], [*unchanged, *names.values()])
        except Refusal as refusal:
            errors[person] = explain(refusal)
    if request.method == "POST" and not errors:
        settings.rename(site().tables, live, TapStamp(form_id()), names)
        return to_table(live.table.token)
    page = render_template("rename.html", people=people, typed=typed, errors=errors)
    return page, 422 if errors else 200


def _last_box(kind: str) -> dict[str, Face]:
    """The faces at the latest of this browser's tables that has any."""
    boxes = (reads.faces(site().tables.db, row.id, kind) for row in remembered())
    return next(filter(None, boxes), {})


def _form(table: Table, kind: str) -> SetupForm:
    game, db = find_game(kind), site().tables.db
    faces = reads.faces(db, table.row.id, kind)
    if request.method == "POST":
        return SetupForm(game, changed_fields(request.form), faces)
    return SetupForm.remembered(
        game,
        reads.seating(db, table.row.id),
        table.game.setup.players,
        reads.last_options(db, table.row.id, kind),
        faces,
    )


def _page(template: str, form: SetupForm, table: Table | None) -> ResponseReturnValue:
    return render_template(template, form=form, table=table), 422 if form.errors else 200
