"""A table's QR code and short code: on screen, and on a card to print."""

from flask import Blueprint, Response, render_template, url_for

from companion.web.http.invitations import invitation, qr_code
from companion.web.http.site import htmx, open_table

routes = Blueprint("invite", __name__, url_prefix="/t/<token>")
routes.add_app_template_global(invitation)


@routes.get("/invite")
def invite(token: str) -> str:
    """To htmx, just the part that goes in a dialog; otherwise the card to print."""
    table = open_table(token).table
    return render_template(
        "parts/invite.html" if htmx else "invite/card.html", invite=invitation(table.row)
    )


@routes.get("/qr.svg")
def qr(token: str) -> Response:
    row = open_table(token).table.row
    return qr_code(invitation(row).base + url_for("table.show", token=token))


@routes.get("/watch.svg")
def watch_qr(token: str) -> Response:
    row = open_table(token).table.row
    return qr_code(invitation(row).base + url_for("screen.watch", watch=row.watch))
