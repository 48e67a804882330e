"""The host's pages for a tournament night."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from companion.club.commands import entrants, nights, rounds
from companion.club.night import Night, latest_night, not_begun
from companion.club.refusals import explain
from companion.engine.refusals import Refusal
from companion.storage import people
from companion.tables.refusals import WhoIsThis
from companion.web.forms.naming import name_in
from companion.web.forms.night import TermsForm
from companion.web.forms.resending import form_id
from companion.web.http.host_link import refuse_all_but_the_host
from companion.web.http.invitations import invitation
from companion.web.http.site import find_game, htmx, see_other, site

routes = Blueprint("nights", __name__, url_prefix="/host/<key>/tournament")
routes.before_request(refuse_all_but_the_host)


@routes.get("/new")
def choose_game(key: str) -> str:
    return render_template("nights/choose_game.html", key=key)


@routes.route("/new/<kind>", methods=["GET", "POST"])
def terms(key: str, kind: str) -> ResponseReturnValue:
    """Of a new night; or until its first round is seated, of the one that the form names."""
    tables, form, error = site().tables, TermsForm(find_game(kind), request.form.to_dict()), ""
    if request.method == "GET":
        if (night := latest_night(tables.db)) and night.terms_are_open:
            form.show(night.row)
    elif chosen := form.read():
        try:
            if form["tournament"]:
                nights.change_terms(tables, form_id(), form["tournament"], chosen)
            else:
                nights.begin(tables, form_id(), chosen)
            return see_other("nights.page", key=key)
        except Refusal as refusal:
            error = explain(refusal)
    page = render_template("nights/terms.html", form=form, error=error, key=key)
    return page, 422 if error else form.status


@routes.route("", methods=["GET", "POST"])
def page(key: str) -> ResponseReturnValue:
    """All its forms come here, so that a reload after a refusal finds the page again."""
    tables, error, doubt = site().tables, "", None
    if request.method == "POST":
        try:
            return see_other("nights.page", key=key, _anchor=_carry_out())
        except WhoIsThis as question:
            doubt = question
        except Refusal as refusal:
            error = explain(refusal)
    night = _night(key)
    shown = render_template(
        "nights/progress.html" if htmx else "nights/page.html",
        key=key,
        room_key=tables.keys().room,
        night=night,
        not_begun=not_begun(tables, night),
        invite=invitation(night.any_table),
        known=people.offered(tables.db, night.any_table.id),
        error=error,
        doubt=doubt,
    )
    return shown, 422 if error or doubt else 200


def _carry_out() -> str | None:
    """Gives the part of the page to come back to."""
    form = request.form
    asked = site().tables, form_id(), form.get("tournament", "")
    match form.get("do", "").split():
        case ["seat"]:
            rounds.seat(*asked, form.get("round", 0, int) + 1)
        case ["take-back"]:
            rounds.take_back(*asked, form.get("round", 0, int))
        case ["end"]:
            nights.end(*asked)
        case ["reopen"]:
            nights.reopen(*asked)
        case ["add"]:
            entrants.sign_in(*asked, name_in(form), None)
            return "add"
        case ["away" | "back" as change, person] if person.isdecimal() and len(person) < 10:
            entrants.set_away(*asked, int(person), change == "away")
            return "entrants"
        case _:
            abort(400)
    return None


@routes.route("/swap", methods=["GET", "POST"])
def swap(key: str) -> ResponseReturnValue:
    tables, night, form, error = site().tables, _night(key), request.form, ""
    everyone = (person for heat in night.at_tables for person in heat.people)
    chosen = [person for person in everyone if f"person{person}" in form]
    if request.method == "POST":
        try:
            rounds.swap(
                tables, form_id(), form.get("tournament", ""), form.get("round", 0, int), chosen
            )
            return see_other("nights.page", key=key)
        except Refusal as refusal:
            error = explain(refusal)
    heats = [heat for heat in not_begun(tables, night) if heat in night.at_tables]
    shown = render_template(
        "nights/swap.html", key=key, night=night, heats=heats, chosen=chosen, error=error
    )
    return shown, 422 if error else 200


def _night(key: str) -> Night:
    return latest_night(site().tables.db) or abort(see_other("nights.choose_game", key=key))
