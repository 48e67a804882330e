"""A table's settings; and deleting, and replacing the link, which ask first."""

from flask import Blueprint, abort, render_template, request, url_for
from werkzeug import Response

from companion.language import _, all_of
from companion.storage import evenings
from companion.tables.commands import games, hosting
from companion.tables.commands.settings import set_zone
from companion.tables.table import Table
from companion.tables.taps import TapStamp
from companion.web.forms.resending import form_id
from companion.web.http.hosting import check_may_delete
from companion.web.http.past_games import GAME, open_to_change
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
    live, zone = open_table(token), evenings.find_zone(request.form.get("zone", ""))
    set_zone(site().tables, live, TapStamp(), zone or abort(422, _("That is not a time zone.")))
    return see_other("admin.settings", token=token)


@routes.get(f"{GAME}/delete")
def confirm_delete_game(token: str, game_id: int) -> str:
    table = open_to_change(token, game_id)
    check_may_delete(table.row)
    what = _("The unreadable game will be gone from the history for good.")
    if isinstance(table, Table):
        facts = {"game": table.position.game.title, "names": all_of(table.position.setup.players)}
        what = _("{game} with {names} will be gone from the history for good.", **facts)
    back = url_for("history.overview", token=token)
    return _confirmation(_("Delete this game?"), what, _("Yes, delete this game"), back)


@routes.post(f"{GAME}/delete")
def delete_game(token: str, game_id: int) -> Response:
    check_may_delete(open_table(token).table.row)
    games.delete_game(site().tables, open_table(token), TapStamp(form_id()), game_id)
    return see_other("history.overview", token=token)


@routes.get("/delete")
def confirm_delete_table(token: str) -> str:
    check_may_delete(open_table(token).table.row)
    return _confirmation(
        _("Delete this table?"),
        _("Its link and all its games will be gone for good.")
        if site().edition.has_server
        else _("All its games will be gone for good."),
        _("Yes, delete this table"),
    )


@routes.post("/delete")
def delete_table(token: str) -> Response:
    # When the form is sent again, the table has gone.
    if live := site().tables.open(token):
        check_may_delete(live.table.row)
    hosting.delete_table(site().tables, form_id(), token)
    return see_other("home.front_page")


@routes.get("/replace-link")
def confirm_replace_link(token: str) -> str:
    check_has_server()
    open_table(token)
    return _confirmation(
        _("Replace the link?"),
        _(
            "The link, watch link, short code and printed cards will stop working, "
            "and everyone scans again. All games are kept."
        ),
        _("Yes, replace the link"),
        sign="new-link",
    )


@routes.post("/replace-link")
def replace_link(token: str) -> Response:
    check_has_server()
    return to_table(hosting.replace_link(site().tables, form_id(), token), "invite")


def _confirmation(
    question: str, consequence: str, yes: str, back: str = "", sign: str = "remove"
) -> str:
    words = {"question": question, "consequence": consequence, "yes": yes}
    back = back or url_for("home.front_page")
    return render_template("admin/confirm.html", back=back, sign=sign, **words)
