"""The host's page: the club's tables, their cards, the box and the backup."""

import tempfile
from datetime import date
from pathlib import Path

from flask import Blueprint, abort, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from companion.engine.names import clean_name
from companion.engine.refusals import Refusal
from companion.formats.lines import Malformed
from companion.history.commands.joining import join_club
from companion.language import _
from companion.platform.runtime import runtime
from companion.storage import hosting, people, reads
from companion.storage.database import back_up
from companion.tables.commands.hosting import create_club_tables, set_box
from companion.tables.messages import explain
from companion.tables.taps import TapStamp
from companion.web.forms.matching import MatchingForm
from companion.web.forms.resending import changed_fields, form_id
from companion.web.forms.setup import FacesForm, SetupForm, modes_asked
from companion.web.http.host_link import refuse_all_but_the_host
from companion.web.http.invitations import invitation
from companion.web.http.site import download, find_game, htmx, new_table, see_other, site, to_table
from companion.web.rendering.lessons import lesson_before

routes = Blueprint("host", __name__, url_prefix="/host/<key>")
routes.before_request(refuse_all_but_the_host)

MOST_AT_ONCE = 50


@routes.get("")
def page(key: str, error: str = "") -> str:
    if htmx:
        return render_template("host/tables.html", room=site().room.overview(), key=key)
    session.permanent, session["host"] = True, key
    room, keys = site().room.overview(fresh=True), site().tables.keys()
    return render_template("host/host.html", room=room, key=key, keys=keys, error=error)


@routes.post("/tables")
def make_tables(key: str) -> ResponseReturnValue:
    try:
        names = _table_names(request.form.get("names", ""))
        made = create_club_tables(site().tables, form_id(), names)
    except Refusal as refusal:
        return page(key, explain(refusal)), 422
    return see_other("host.cards", key=key, table=made)


def _table_names(text: str) -> list[str]:
    lines = [line for line in text.splitlines() if line.strip()]
    if not 0 < len(lines) <= MOST_AT_ONCE:
        raise Malformed(_("Type 1 to {most} names, one to a line.", most=MOST_AT_ONCE))
    names: list[str] = []
    for line in lines:
        names.append(clean_name(line, names))
    return names


@routes.get("/cards")
def cards(key: str) -> str:
    """Of the tables asked for, or else of all that have a name."""
    wanted = request.args.getlist("table", int)
    rows = reads.real_tables(site().tables.db)
    invites = [invitation(row) for row in rows if (row.id in wanted if wanted else row.name)]
    seated = {
        each.row.id: sorted(reads.summary(site().tables.db, each.row).people) for each in invites
    }
    return render_template("host/cards.html", invites=invites, seated=seated, key=key)


@routes.route("/new/<kind>", methods=["GET", "POST"])
def first_game(key: str, kind: str) -> ResponseReturnValue:
    """At a new table of the club."""
    game, db = find_game(kind), site().tables.db
    club = reads.club_tables(db)
    known = people.offered(db, club[0].id) if club else {}
    values = request.form.to_dict() or modes_asked(game, request.args)
    form = SetupForm(game, values, hosting.box(db, kind), known, club=True)
    if request.method == "POST" and (new := form.read()):
        return to_table(new_table(form_id(), new, club=True), "invite")
    return render_template("setup/new_game.html", form=form, table=None), form.status


@routes.get("/new/<kind>/learn")
def lesson(key: str, kind: str) -> str:
    return lesson_before(find_game(kind), url_for("host.first_game", key=key, kind=kind))


@routes.route("/add/<int(max=999999999):number>", methods=["GET", "POST"])
def add_table(key: str, number: int) -> ResponseReturnValue:
    """To the club, once the host has said who is who."""
    tables, error = site().tables, ""
    row = next((row for row in reads.real_tables(tables.db) if row.id == number), None)
    live = (row and tables.open(row.token)) or abort(404)
    if live.table.row.club:
        return see_other("host.page", key=key)
    own, club = reads.people(tables.db, number), reads.club_people(tables.db)
    form = MatchingForm(own, club, request.form)
    if request.method == "POST" and (who := form.read()) is not None:
        try:
            join_club(tables, live, TapStamp(form_id()), who)
        except Refusal as refusal:
            error = explain(refusal)
        else:
            return see_other("host.page", key=key)
    page = render_template("host/add.html", form=form, row=live.table.row, key=key, error=error)
    return page, 422 if error or form.errors else 200


@routes.route("/box/<kind>", methods=["GET", "POST"])
def box(key: str, kind: str) -> ResponseReturnValue:
    tables, game = site().tables, find_game(kind)
    if not game.unnamed:
        abort(404)
    form = FacesForm(game, changed_fields(request.form), game.unnamed, hosting.box(tables.db, kind))
    if request.method == "POST":
        faces = form.read()
        if not form.errors:
            set_box(tables, form_id(), kind, faces)
            return see_other("host.page", key=key)
    return render_template("setup/faces.html", form=form), form.status


@routes.get("/backup")
def backup(key: str) -> ResponseReturnValue:
    data = site().tables.db.path.parent

    def copy() -> bytes:
        with tempfile.TemporaryDirectory(dir=data) as folder:
            back_up(data, target := Path(folder, "copy.db"))
            return target.read_bytes()

    body = runtime.off_thread(copy)
    return download(body, "application/vnd.sqlite3", f"companion-{date.today()}.db")
