"""A tournament on a guest's phone: signing in, and being led to each round's table.

The link gives the standings, and to a phone that has signed in, its own table of this round.
"""

from flask import Blueprint, Response, abort, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from companion.club.commands import entrants
from companion.club.night import Night, latest_night
from companion.club.refusals import explain
from companion.engine.refusals import Refusal
from companion.language import _
from companion.storage import nights, people, reads
from companion.tables.refusals import UnknownPhone, WhoIsThis
from companion.web.forms.naming import name_in
from companion.web.forms.resending import form_id
from companion.web.http.errors import explained
from companion.web.http.hosting import host_key, matches
from companion.web.http.invitations import invitation, qr_code
from companion.web.http.phones import name_phone, this_phone
from companion.web.http.site import htmx, see_other, site
from companion.web.rendering import posters

routes = Blueprint("signing_in", __name__, url_prefix="/n/<code>")


@routes.before_request
def refuse_an_old_link() -> ResponseReturnValue | None:
    night = nights.latest(site().tables.db)
    if night and matches((request.view_args or {})["code"], night.token):
        return None
    advice = _("It may be for an earlier one. Scan the QR code that the host shows.")
    return explained(_("This link is not tonight's tournament"), advice), 404


@routes.before_app_request
def lead_on_from_a_table() -> ResponseReturnValue | None:
    """A table's page loads again when a round is seated or taken back, and at the end."""
    table_id, game_uid = session.get("seat", (None, None))
    if not table_id or request.endpoint != "table.show" or htmx:
        return None
    night = latest_night(site().tables.db)
    if not night or night.long_over or not night.entrant_with(this_phone()):
        del session["seat"]
        return None
    at_that_table = night.tokens.get(table_id) == (request.view_args or {})["token"]
    if not at_that_table or _seat(night) == (table_id, game_uid):
        return None
    del session["seat"]
    return see_other("signing_in.own_page", code=night.row.token)


@routes.get("")
def own_page(code: str) -> ResponseReturnValue:
    """It leads to a table once, so that Back and the standings stay within reach."""
    room = site().room.overview(fresh=not htmx)
    version = site().room_board.version_of_night(room)
    if request.args.get("have") == version:
        return "", 204
    night = room.night or abort(404)
    me = night.entrant_with(this_phone())
    heat, seat = night.heat_of(me), _seat(night)
    if not (me or night.row.ended):
        return _lead_to(url_for("signing_in.form", code=code))
    if heat and not heat.game.finished and seat != session.get("seat"):
        session["seat"] = seat
        if token := night.link_to(heat):
            return _lead_to(url_for("table.show", token=token))
    template = "signing_in/news.html" if htmx else "signing_in/own_page.html"
    return render_template(template, night=night, me=me, heat=heat, version=version, key=host_key())


@routes.route("/name", methods=["GET", "POST"])
def form(code: str) -> ResponseReturnValue:
    tables, error, doubt = site().tables, "", None
    night = _night()
    me = night.entrant_with(this_phone())
    if request.method == "POST":
        try:
            if not (phone := this_phone()):
                raise UnknownPhone()
            entrants.sign_in(tables, form_id(), night.row.uid, name_in(request.form), phone)
            return see_other("signing_in.own_page", code=code)
        except WhoIsThis as question:
            doubt = question
        except Refusal as refusal:
            error = explain(refusal)
    elif night.row.ended or (me and not me.away):
        return see_other("signing_in.own_page", code=code)
    name_phone()
    taken = {each.person for each in night.present if each.phone}
    members = people.offered(tables.db, night.any_table.id)
    known = {person: name for person, name in members.items() if person not in taken}
    page = render_template(
        "signing_in/form.html", night=night, known=known, error=error, doubt=doubt
    )
    return page, 422 if error or doubt else 200


@routes.get("/share")
def share(code: str) -> str:
    night = _night()
    if not night.tournament.has_results:
        abort(404)
    poster = posters.of_tournament(night.tournament)
    back = url_for("signing_in.own_page", code=code)
    return render_template("sharing/poster.html", poster=poster, back=back)


@routes.get("/qr.svg")
def qr(code: str) -> Response:
    address = invitation(_night().any_table).base
    return qr_code(address + url_for("signing_in.own_page", code=code))


def _night() -> Night:
    return latest_night(site().tables.db) or abort(404)


def _seat(night: Night) -> tuple[int, str] | None:
    """This phone's table and game. A game's id would not do: a swap can use it again."""
    heat = night.heat_of(night.entrant_with(this_phone()))
    return (heat.game.table, reads.game(site().tables.db, heat.game.id).uid) if heat else None


def _lead_to(path: str) -> ResponseReturnValue:
    return ("", {"HX-Redirect": path}) if htmx else ("", 303, {"Location": path})
