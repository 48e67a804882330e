"""A table's QR code and short code: on screen, and on a card to print."""

from dataclasses import dataclass

import qrcode
from flask import Blueprint, Response, render_template, request, url_for
from qrcode.image.svg import SvgPathFillImage

from companion.storage.rows import TableRow
from companion.web.site import htmx, open_table, site

routes = Blueprint("invite", __name__, url_prefix="/t/<token>")


@dataclass(frozen=True)
class Invitation:
    row: TableRow
    #: None if no phone can reach this computer.
    address: str | None
    #: The place of that address among the candidates, and of the next one to try.
    choice: int
    another: int | None

    @property
    def base(self) -> str:
        return self.address or request.host_url.rstrip("/")


@routes.app_template_global()
def invitation(row: TableRow) -> Invitation:
    addresses = site().edition.address.for_phones(request.host_url.rstrip("/"))
    if not addresses:
        return Invitation(row, None, 0, None)
    choice = request.args.get("address", 0, int) % len(addresses)
    another = (choice + 1) % len(addresses) if len(addresses) > 1 else None
    return Invitation(row, addresses[choice], choice, another)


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


def qr_code(link: str) -> Response:
    image = qrcode.make(link, image_factory=SvgPathFillImage)
    return Response(image.to_string(), mimetype="image/svg+xml")
