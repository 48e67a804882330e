"""Naming someone who has come late, or come back."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from companion.engine.names import clean_name
from companion.engine.people import likely_meant, who_is
from companion.engine.refusals import Refusal
from companion.storage import people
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
    here = table.log.comings.expected(table.position)
    everyone = people.offered(site().tables.db, table.row.id)
    absent = {person: name for person, name in everyone.items() if name not in here}
    typed, doubt = form.get("name", ""), None
    if request.method == "POST":
        # An id outlasts a rename. The answer to a doubt holds only for the name that raised it.
        answer = form.get("person", "") if form.get("asked", typed) == typed else ""
        picked = {str(person): name for person, name in everyone.items()}.get(answer)
        when, round_of = form.get("when"), table.position.game.round
        after_round = round_of(table.position.state) if round_of and when == "round" else 0
        try:
            name = picked or who_is(clean_name(typed), [*everyone.values(), *here])
            if answer != "no" and name not in (*everyone.values(), *here):
                meant = likely_meant(name, absent.values())
                doubt = next((person for person in absent if absent[person] == meant), None)
            if not doubt:
                arrived = Arrived(name, after, when == "next", after_round)
                arrivals.arrive(site().tables, live, TapStamp(form_id()), arrived)
                return to_table(token)
        except Refusal as refusal:
            error = explain(refusal)
    page = render_template(
        "latecomers/form.html",
        position=table.position,
        after=after or table.position.lineup[-1],
        known=absent,
        seated=table.game.people,
        doubt=doubt,
        error=error,
    )
    return page, 422 if error or doubt else 200
