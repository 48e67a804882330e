"""Seating someone in a game that has begun. It is an edit, so its preview does the rest."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from companion.engine.edits import Edit, NewSetup, Splice
from companion.engine.people import person_key, typed_name
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.storage import reads
from companion.tables.messages import explain
from companion.tables.table import Table
from companion.web.editing import Editing
from companion.web.site import open_table, site, to_table

routes = Blueprint("latecomers", __name__, url_prefix="/t/<token>")


@routes.route("/latecomer", methods=["GET", "POST"])
def add(token: str) -> ResponseReturnValue:
    table = open_table(token).table
    table.check_readable()
    players = table.position.setup.players
    known = [n for n in reads.people(site().tables.db, table.row.id).values() if n not in players]
    seat = min(max(1, request.form.get("seat", len(players), int)), len(players))
    cannot = error = ""
    try:
        arrival = _arrival(table.position, seat)
    except Refusal as refusal:
        cannot = explain(refusal)
    if request.method == "POST" and not cannot:
        try:
            name = typed_name(request.form.get("name", ""), players, known)
        except Refusal as refusal:
            error = explain(refusal)
        else:
            name = next((each for each in known if person_key(each) == person_key(name)), name)
            return to_table(token, query=_edit(table, name, seat, arrival).query())
    values = {"players": players, "known": known, "seat": seat, "cannot": cannot, "error": error}
    status = 422 if request.method == "POST" else 200
    return render_template("latecomers/form.html", game=table.position.game, **values), status


def _arrival(position: Position, seat: int) -> tuple[Splice, ...]:
    first, now = position.arrival(position.order[seat - 1])
    write = position.game.notation.write
    splices = (
        Splice(0, 0, tuple(map(write, first))),
        Splice(position.length, 0, tuple(map(write, now))),
    )
    return splices if now else (Splice(0),)


def _edit(table: Table, name: str, seat: int, splices: tuple[Splice, ...]) -> Editing:
    players = table.position.setup.players
    setup = NewSetup((*players, name), {})
    return Editing(Edit(splices, setup=setup), table.version)
