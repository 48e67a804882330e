"""Naming someone who has come late, or come back."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from companion.engine.refusals import Refusal
from companion.storage import people
from companion.tables.commands.arrivals import Latecomer, arrive
from companion.tables.messages import explain
from companion.tables.refusals import WhoIsThis
from companion.tables.table import Table
from companion.tables.taps import TapStamp
from companion.web.forms.naming import name_in
from companion.web.forms.resending import form_id
from companion.web.http.site import open_table, site, to_table

routes = Blueprint("latecomers", __name__, url_prefix="/t/<token>")


@routes.route("/latecomer", methods=["GET", "POST"])
def add(token: str) -> ResponseReturnValue:
    live, error, doubt = open_table(token), "", None
    table = live.table.readable()
    latecomer = _read(table)
    if request.method == "POST":
        try:
            arrive(site().tables, live, TapStamp(form_id()), latecomer)
            return to_table(token)
        except WhoIsThis as question:
            doubt = question
        except Refusal as refusal:
            error = explain(refusal)
    everyone, here = people.offered(site().tables.db, table.row.id), table.expected
    page = render_template(
        "latecomers/form.html",
        position=table.position,
        after=table.people.get(latecomer.after or 0),
        known={person: name for person, name in everyone.items() if person not in here},
        seated=table.game.people,
        club=table.row.club,
        doubt=doubt,
        error=error,
    )
    return page, 422 if error or doubt else 200


def _read(table: Table) -> Latecomer:
    form, round_of = request.form, table.position.game.round
    when = form.get("when")
    after = dict(enumerate(table.game.people, 1)).get(form.get("seat", 0, int))
    after_round = round_of(table.position.state) if round_of and when == "round" else 0
    return Latecomer(name_in(form), after, when == "next", after_round)
