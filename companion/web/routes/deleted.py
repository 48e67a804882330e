"""Deleting a game or a table; and Recently deleted, where either is put back or erased."""

from datetime import UTC, datetime

from flask import Blueprint, abort, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from companion.history.commands import deleting
from companion.language import _, all_of
from companion.storage import deleted, reads
from companion.storage.rows import TableRow
from companion.tables.refusals import NoSuchGame
from companion.tables.table import Table
from companion.tables.taps import TapStamp
from companion.web.forms.resending import form_id
from companion.web.http.confirming import confirmation
from companion.web.http.hosting import check_in_charge, host_key, open_in_charge
from companion.web.http.paging import part_of, skipped
from companion.web.http.past_games import GAME, open_to_change
from companion.web.http.site import see_other, site, to_table

routes = Blueprint("deleted", __name__)

A_PAGE = 20
_DELETED_GAME = "/t/<token>/deleted/<int(min=1, max=999999999):game_id>"


@routes.route(f"/t/<token>{GAME}/delete", methods=["GET", "POST"])
def delete_game(token: str, game_id: int) -> ResponseReturnValue:
    live, history = open_in_charge(token), url_for("history.overview", token=token)
    if request.method == "POST":
        deleting.delete_game(site().tables, live, TapStamp(form_id()), game_id)
        return see_other("history.overview", token=token)
    table, what = open_to_change(token, game_id), _("The unreadable game will leave the history.")
    if isinstance(table, Table):
        facts = {"game": table.position.game.title, "names": all_of(table.position.setup.players)}
        what = _("{game} with {names} will leave the history.", **facts)
    return confirmation(
        _("Delete this game?"),
        what + " " + _("It can be put back for 30 days."),
        _("Yes, delete this game"),
        no=url_for("history.game", token=token, game_id=game_id),
        back=history,
    )


@routes.route("/t/<token>/delete", methods=["GET", "POST"])
def delete_table(token: str) -> ResponseReturnValue:
    if request.method == "POST":
        # When the form is sent again, the table has gone.
        if site().tables.open(token):
            open_in_charge(token)
        deleting.delete_table(site().tables, form_id(), token)
        return see_other("home.front_page")
    row = open_in_charge(token).table.row
    if row.club:
        what = _("Its link will stop working. The club keeps its games.")
    elif site().edition.has_server:
        what = _("Its link will stop working, and all its games go with it.")
    else:
        what = _("All its games go with it.")
    return confirmation(
        _("Delete this table?"),
        what if row.sample else what + " " + _("It can be put back for 30 days."),
        _("Yes, delete this table"),
        no=url_for("table.show", token=token),
    )


@routes.get("/t/<token>/deleted")
def page(token: str) -> str:
    row, skip = open_in_charge(token).table.row, skipped()
    games = deleted.games(site().tables.db, row.id, skip, A_PAGE + 1)
    return render_template(
        "deleted/games.html",
        deleted=games[:A_PAGE],
        older=skip + A_PAGE if games[A_PAGE:] else None,
        now=datetime.now(UTC).isoformat(),
    )


@routes.post(f"{_DELETED_GAME}/put-back")
def put_back_game(token: str, game_id: int) -> ResponseReturnValue:
    game_id = deleting.put_back_game(
        site().tables, open_in_charge(token), TapStamp(form_id()), game_id
    )
    return see_other("history.game", token=token, game_id=game_id)


@routes.route(f"{_DELETED_GAME}/erase", methods=["GET", "POST"])
@routes.route("/t/<token>/deleted/erase", methods=["GET", "POST"])
def erase_games(token: str, game_id: int | None = None) -> ResponseReturnValue:
    """With no game: all that were deleted when the list was shown."""
    live, listed = open_in_charge(token), url_for("deleted.page", token=token)
    until = request.args.get("until", None, datetime.fromisoformat)
    ids = deleted.game_ids(site().tables.db, live.table.row.id, until)
    if request.method == "POST":
        erased = {game_id} if game_id else set(ids)
        deleting.erase_games(site().tables, live, TapStamp(form_id()), erased)
        return see_other("deleted.page", token=token)
    if game_id and game_id not in ids:
        raise NoSuchGame()
    question = _("Erase this game?") if game_id else _("Erase all deleted games?")
    return _erasing(question, _("This cannot be undone."), listed)


@routes.app_template_global()
def deleted_tables() -> list[TableRow]:
    """Those that this browser may put back. Only the host may put back another's, or the club's."""
    rows = reads.deleted_tables(site().tables.db)
    if host_key() or not site().edition.has_server:
        return rows
    return [row for row in rows if row.token in session.get("tables", ()) and not row.club]


@routes.get("/deleted")
def tables() -> str:
    rows = part_of(deleted_tables(), A_PAGE)
    return render_template(
        "deleted/tables.html",
        deleted=[reads.summary(site().tables.db, row) for row in rows.items],
        older=rows.next,
    )


@routes.post("/deleted/<link>/put-back")
def put_back_table(link: str) -> ResponseReturnValue:
    if row := _deleted_table(link):
        deleting.put_back_table(site().tables, row)
    return to_table(link)


@routes.route("/deleted/<link>/erase", methods=["GET", "POST"])
def erase_table(link: str) -> ResponseReturnValue:
    row = _deleted_table(link)
    if request.method == "POST":
        if row:
            deleting.erase_table(site().tables, row)
        return see_other("deleted.tables")
    if not row:
        abort(404)
    what = _("The club keeps its games.") if row.club else _("All its games go with it.")
    consequence = what + " " + _("This cannot be undone.")
    return _erasing(_("Erase this table?"), consequence, url_for("deleted.tables"))


def _deleted_table(token: str) -> TableRow | None:
    """None once it has been put back or erased, as when a form is sent again."""
    row = next((row for row in reads.deleted_tables(site().tables.db) if row.token == token), None)
    if row:
        check_in_charge(row)
    return row


def _erasing(question: str, consequence: str, listed: str) -> str:
    return confirmation(question, consequence, _("Yes, erase for good"), no=listed, back=listed)
