"""The address at which phones can reach a table."""

from dataclasses import dataclass

import qrcode
from flask import Response, request
from qrcode.image.svg import SvgPathFillImage

from companion.storage.rows import TableRow
from companion.web.http.site import site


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


def invitation(row: TableRow) -> Invitation:
    addresses = site().edition.address.for_phones(request.host_url.rstrip("/"))
    if not addresses:
        return Invitation(row, None, 0, None)
    choice = request.args.get("address", 0, int) % len(addresses)
    another = (choice + 1) % len(addresses) if len(addresses) > 1 else None
    return Invitation(row, addresses[choice], choice, another)


def qr_code(link: str) -> Response:
    image = qrcode.make(link, image_factory=SvgPathFillImage)
    return Response(image.to_string(), mimetype="image/svg+xml")
