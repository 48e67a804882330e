"""The one page that only the pocket edition has: how to keep its games safe, and take them home."""

from flask import Blueprint, render_template

from companion.web.routes.home import remembered

routes = Blueprint("keeping", __name__)


@routes.get("/keep")
def page() -> str:
    return render_template("keeping/page.html", tables=remembered())
