"""Naming someone who has come late, or come back."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from companion.engine.refusals import Refusal
from companion.storage import reads
from companion.tables.commands import arrivals
from companion.tables.messages import explain
from companion.tables.notes import Arrived
from companion.tables.taps import TapStamp
from companion.web.resending import form_id
from companion.web.site import open_table, site, to_table

routes = Blueprint("latecomers", __name__, url_prefix="/t/<token>")


@routes.route("/latecomer", methods=["GET", "POST"])
def add(token: str) -> ResponseReturnValue:
    live, form, error = open_table(token), request.form, ""
    table = live.table.readable()
    players = table.position.setup.players
    after = dict(enumerate(players, 1)).get(form.get("seat", 0, int), "")
    if request.method == "POST":
        arrived = Arrived(form.get("name", ""), after, form.get("when") == "next")
        try:
            arrivals.arrive(site().tables, live, TapStamp(form_id()), arrived)
        except Refusal as refusal:
            error = explain(refusal)
        else:
            return to_table(token)
    here = table.log.comings.expected(table.position)
    known = [n for n in reads.people(site().tables.db, table.row.id).values() if n not in here]
    values = {"after": after or table.position.lineup[-1], "known": known, "error": error}
    page = render_template("latecomers/form.html", position=table.position, **values)
    return page, 422 if error else 200
