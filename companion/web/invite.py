"""A table's QR code and short code."""

import qrcode
from flask import Blueprint, Response, render_template, request
from qrcode.image.svg import SvgPathFillImage

from companion.web.site import htmx, open_table, site

routes = Blueprint("invite", __name__, url_prefix="/t/<token>")


@routes.get("/invite")
def invite(token: str) -> str:
    row = open_table(token).table.row
    addresses = _addresses()
    choice = _choice(addresses)
    return render_template(
        "invite.html" if htmx else "invite_page.html",
        row=row,
        addresses=addresses,
        choice=choice,
        address=addresses[choice] if addresses else None,
    )


@routes.get("/qr.svg")
def qr(token: str) -> Response:
    path = open_table(token).table.path
    addresses = _addresses() or [request.host_url.rstrip("/")]
    image = qrcode.make(addresses[_choice(addresses)] + path, image_factory=SvgPathFillImage)
    return Response(image.to_string(), mimetype="image/svg+xml")


def _addresses() -> list[str]:
    return site().address.for_phones(request.host_url.rstrip("/"))


def _choice(addresses: list[str]) -> int:
    choice = request.args.get("address", 0, int)
    return choice if 0 <= choice < len(addresses) else 0
