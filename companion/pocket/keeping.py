"""The pages that only the pocket edition has: keeping its games safe, and passing it on."""

from urllib.parse import urljoin

from flask import Blueprint, render_template, request, session
from werkzeug import Response

from companion.web.http.site import open_table, see_other, site, to_table
from companion.web.http.visits import remembered

routes = Blueprint("keeping", __name__)


@routes.get("/keep")
@routes.get("/t/<token>/keep")
def page(token: str | None = None) -> str:
    if token:
        open_table(token)
    return render_template("keeping/page.html", tables=remembered())


@routes.get("/in-play")
def in_play() -> Response:
    """Where a start leads: the last table that was opened, unless it has been deleted."""
    [token, *_earlier] = session.get("tables") or [""]
    return to_table(token) if site().tables.open(token) else see_other("home.front_page")


@routes.get("/pass-on")
def pass_on() -> str:
    # Here, so that a start does not wait for it.
    import qrcode

    address = urljoin(request.root_url, "..")
    code = qrcode.QRCode()
    code.add_data(address)
    return render_template("keeping/pass_on.html", address=address, squares=code.get_matrix())
