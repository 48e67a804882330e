"""What cannot be undone, and so asks first: deleting, and replacing the link."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from companion.language import all_of
from companion.tables.commands import games
from companion.tables.commands.command import TapStamp
from companion.web.routes.history import GAME, open_game
from companion.web.routes.invite import invitation
from companion.web.site import open_table, see_other, site, to_table

routes = Blueprint("admin", __name__, url_prefix="/t/<token>")


@routes.get("/settings")
def settings(token: str) -> str:
    table = open_table(token).table
    return render_template("settings.html", table=table, invite=invitation(table.row))


@routes.route(f"{GAME}/delete", methods=["GET", "POST"])
def delete_game(token: str, game_id: int) -> ResponseReturnValue:
    table = open_game(token, game_id)
    if request.method != "POST":
        what = f"{table.position.game.title} with {all_of(table.position.setup.players)}"
        what = "The unreadable game" if table.unreadable else what
        return _confirmation("Delete this game", f"{what} will be gone from the history for good.")
    games.delete_game(site().tables, open_table(token), TapStamp(), game_id)
    return see_other("history.overview", token=token)


@routes.route("/delete", methods=["GET", "POST"])
def delete_table(token: str) -> ResponseReturnValue:
    row = open_table(token).table.row
    if request.method != "POST":
        return _confirmation(
            "Delete this table", "Its link and all its games will be gone for good."
        )
    site().tables.delete(row)
    return see_other("home.front_page")


@routes.route("/replace-link", methods=["GET", "POST"])
def replace_link(token: str) -> ResponseReturnValue:
    row = open_table(token).table.row
    if request.method != "POST":
        return _confirmation(
            "Replace the link",
            "The link, watch link, short code and printed cards will stop working, "
            "and everyone scans again. All games are kept.",
        )
    return to_table(site().tables.replace_link(row).token, "invite")


def _confirmation(deed: str, consequence: str) -> str:
    return render_template("confirm.html", deed=deed, consequence=consequence)
