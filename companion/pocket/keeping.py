"""The one page that only the pocket edition has: how to keep its games safe, and take them home."""

from flask import Blueprint, render_template

from companion.web.http.site import open_table
from companion.web.http.visits import remembered

routes = Blueprint("keeping", __name__)


@routes.get("/keep")
@routes.get("/t/<token>/keep")
def page(token: str | None = None) -> str:
    if token:
        open_table(token)
    return render_template("keeping/page.html", tables=remembered())
