"""The front page: start a game, join by short code, or go back to a table."""

from flask import Blueprint, Response, jsonify, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.language import N_, _
from companion.storage import dead_links, reads
from companion.storage.dead_links import Fate
from companion.tables.messages import table_called
from companion.web.http.hosting import host_key, in_charge, may_change, may_start_tables
from companion.web.http.site import caller, check_has_server, site, to_table
from companion.web.http.visits import RECENT_TABLES, played_at_lately, remembered

routes = Blueprint("home", __name__)
routes.add_app_template_global(in_charge)
routes.add_app_template_global(table_called)
routes.add_app_template_global(may_change)

_NO_TABLE = {
    None: N_("No table has that code. It is under the table's QR code."),
    Fate.REPLACED: N_("That code was replaced. Ask someone at the table for the new one."),
    Fate.DELETED: N_("The table with that code was deleted."),
}


@routes.get("/")
def front_page(code: str = "", error: str = "") -> str:
    visited = remembered()
    own = visited[0] if visited else None
    others = [each for each in dict.fromkeys(played_at_lately() + visited) if each != own]
    return render_template(
        "home/front_page.html",
        own=own,
        recent=others[:RECENT_TABLES],
        older=others[RECENT_TABLES:],
        code=code,
        error=error,
        may_start=may_start_tables(),
        key=host_key(),
    )


@routes.post("/join")
def join() -> ResponseReturnValue:
    check_has_server()
    typed = request.form.get("code", "")
    wrong_codes = site().wrong_codes
    if wrong_codes.spent(caller()):
        return front_page(
            typed, _("Too many wrong codes. Wait a minute, or scan the QR code.")
        ), 429
    db, code = site().tables.db, "".join(filter(str.isalnum, typed)).upper()
    if row := reads.table_by_code(db, code):
        return to_table(row.token)
    wrong_codes.use(caller())
    return front_page(typed, _(_NO_TABLE[dead_links.fate(db, code)])), 404


@routes.get("/manifest.json")
def manifest() -> Response:
    """It has no start_url, so an icon on the home screen opens the page it was added from."""
    icons = [
        {
            "src": url_for("static.serve", build=site().assets.build, name=f"icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
        }
        for size in (192, 512)
    ]
    colours = {"background_color": "#fbf1df", "theme_color": "#8a4b1f"}
    response = jsonify(
        name="Companion",
        short_name="Companion",
        scope=url_for("home.front_page"),
        display="standalone",
        icons=icons,
        **colours,
    )
    response.mimetype = "application/manifest+json"
    return response


@routes.get("/healthz")
def health() -> ResponseReturnValue:
    reads.table_by_token(site().tables.db, "")
    return "ok\n", {"Content-Type": "text/plain"}
