"""The host's page, and the room's screen."""

import tempfile
from datetime import date
from pathlib import Path

import gevent
from flask import Blueprint, abort, render_template, request, session
from flask.typing import ResponseReturnValue

from companion.engine.names import clean_name
from companion.engine.refusals import Refusal
from companion.formats.lines import Malformed
from companion.language import _
from companion.storage import hosting, reads
from companion.storage.database import back_up
from companion.tables.messages import explain
from companion.web.forms import SetupForm
from companion.web.hosting import matches
from companion.web.resending import changed_fields, form_id
from companion.web.routes.invite import invitation
from companion.web.site import download, find_game, htmx, see_other, site

routes = Blueprint("room", __name__)
host = Blueprint("host", __name__, url_prefix="/host/<key>")
routes.register_blueprint(host)

MOST_AT_ONCE = 50


@routes.get("/room/<key>")
def screen(key: str) -> str:
    if not matches(key, site().tables.keys().room):
        abort(404)
    template = "room/tables.html" if htmx else "room/screen.html"
    return render_template(template, room=site().room.overview(), key=None)


@host.before_request
def refuse_all_but_the_host() -> None:
    if not matches((request.view_args or {})["key"], site().tables.keys().host):
        abort(404)


@host.get("")
def page(key: str, error: str = "") -> str:
    if htmx:
        return render_template("room/tables.html", room=site().room.overview(), key=key)
    session.permanent, session["host"] = True, key
    room, keys = site().room.overview(fresh=True), site().tables.keys()
    return render_template("room/host.html", room=room, key=key, keys=keys, error=error)


@host.post("/tables")
def make_tables(key: str) -> ResponseReturnValue:
    try:
        names = _table_names(request.form.get("names", ""))
    except Refusal as refusal:
        return page(key, explain(refusal)), 422
    form = form_id()
    made = [site().tables.create_empty(name, form and f"{form} {name}").id for name in names]
    return see_other("room.host.cards", key=key, table=made)


def _table_names(text: str) -> list[str]:
    lines = [line for line in text.splitlines() if line.strip()]
    if not 0 < len(lines) <= MOST_AT_ONCE:
        raise Malformed(_("Type 1 to {most} names, one to a line.", most=MOST_AT_ONCE))
    names: list[str] = []
    for line in lines:
        names.append(clean_name(line, names))
    return names


@host.get("/cards")
def cards(key: str) -> str:
    """Of the tables asked for, or else of all that have a name."""
    wanted = request.args.getlist("table", int)
    rows = reads.real_tables(site().tables.db)
    invites = [invitation(row) for row in rows if (row.id in wanted if wanted else row.name)]
    return render_template("room/cards.html", invites=invites, key=key)


@host.route("/box/<kind>", methods=["GET", "POST"])
def box(key: str, kind: str) -> ResponseReturnValue:
    tables = site().tables
    form = SetupForm(find_game(kind), changed_fields(request.form), hosting.box(tables.db, kind))
    if not form.game.unnamed:
        abort(404)
    if request.method == "POST":
        faces = form.read_faces()
        if not form.errors:
            tables.commit(lambda tx: hosting.set_box(tx, kind, faces))
            return see_other("room.host.page", key=key)
    return render_template("setup/faces.html", form=form), 422 if form.errors else 200


@host.get("/backup")
def backup(key: str) -> ResponseReturnValue:
    def copy(data: Path) -> bytes:
        with tempfile.TemporaryDirectory(dir=data) as folder:
            back_up(data, target := Path(folder, "copy.db"))
            return target.read_bytes()

    body = gevent.get_hub().threadpool.apply(copy, (site().tables.db.path.parent,))
    return download(body, "application/vnd.sqlite3", f"companion-{date.today()}.db")
