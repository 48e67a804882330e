"""A table's settings, and replacing its link."""

from flask import Blueprint, render_template, request, url_for
from werkzeug import Response

from companion.formats.lines import Malformed
from companion.language import _
from companion.storage import evenings
from companion.tables.commands import hosting
from companion.tables.commands.settings import set_zone
from companion.tables.taps import TapStamp
from companion.web.forms.resending import form_id
from companion.web.http.confirming import confirmation
from companion.web.http.hosting import check_in_charge, open_in_charge
from companion.web.http.site import check_has_server, open_table, see_other, site, to_table
from companion.web.http.zones import phones_zone

routes = Blueprint("admin", __name__, url_prefix="/t/<token>")


@routes.get("/settings")
def settings(token: str) -> str:
    table = open_table(token).table
    zones = {"zone": evenings.zone(site().tables.db, table.row.id), "phones_zone": phones_zone()}
    return render_template("admin/settings.html", table=table, **zones)


@routes.post("/zone")
def change_zone(token: str) -> Response:
    """Games that have been played keep their evenings."""
    live, zone = open_in_charge(token), evenings.find_zone(request.form.get("zone", ""))
    if not zone:
        raise Malformed(_("That is not a time zone."))
    set_zone(site().tables, live, TapStamp(), zone)
    return see_other("admin.settings", token=token)


@routes.get("/replace-link")
def confirm_replace_link(token: str) -> str:
    check_has_server()
    open_in_charge(token)
    return confirmation(
        _("Replace the link?"),
        _(
            "The link, watch link, short code and printed cards will stop working, "
            "and everyone scans again. All games are kept."
        ),
        _("Yes, replace the link"),
        no=url_for("table.show", token=token),
        sign="new-link",
    )


@routes.post("/replace-link")
def replace_link(token: str) -> Response:
    check_has_server()
    # When the form is sent again, the link has gone.
    if live := site().tables.open(token):
        check_in_charge(live.table.row)
    return to_table(hosting.replace_link(site().tables, form_id(), token), "invite")
