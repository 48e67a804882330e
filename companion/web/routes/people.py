"""A table's name and its people: renaming, merging and removing them."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from companion.engine.names import clean_name
from companion.engine.people import typed_name
from companion.engine.refusals import Refusal
from companion.storage import people as stored_people
from companion.storage import reads
from companion.tables.commands import people, settings
from companion.tables.messages import explain
from companion.tables.table import Table
from companion.tables.taps import TapStamp
from companion.web.resending import changed_fields, form_id
from companion.web.site import open_table, see_other, site, to_table

routes = Blueprint("people", __name__, url_prefix="/t/<token>")


@routes.route("/names", methods=["GET", "POST"])
def rename(token: str) -> ResponseReturnValue:
    live = open_table(token)
    known = reads.people(site().tables.db, live.table.row.id)
    sent = changed_fields(request.form)
    typed = {person: sent.get(f"person{person}", name) for person, name in known.items()}
    names: dict[int, str] = {}
    errors: dict[int | str, str] = {}
    unchanged = [name for person, name in known.items() if typed[person] == name]
    waiting = live.table.waiting if isinstance(live.table, Table) else []
    unchanged += [each.name for each in waiting if each.name not in known.values()]
    for person in (each for each in known if typed[each] != known[each]):
        try:
            names[person] = typed_name(typed[person], [*unchanged, *names.values()])
        except Refusal as refusal:
            errors[person] = explain(refusal)
    title = sent.get("table", live.table.row.name)
    try:
        title = title.strip() and clean_name(title)
    except Refusal as refusal:
        errors["table"] = explain(refusal)
    if request.method == "POST" and not errors:
        settings.rename(site().tables, live, TapStamp(form_id()), names)
        settings.name_table(site().tables, live, TapStamp(), title)
        return to_table(token)
    values = {"people": known, "typed": typed, "title": title, "errors": errors}
    of_table = request.args.get("of") == "table"
    page = render_template("people/rename.html", table=live.table, of_table=of_table, **values)
    return page, 422 if errors else 200


@routes.route("/people", methods=["GET", "POST"])
def tidy(token: str) -> ResponseReturnValue:
    live, form, error = open_table(token), request.form, ""
    try:
        if "remove" in form:
            people.remove(site().tables, live, TapStamp(), form.get("remove", 0, int))
        elif request.method == "POST":
            gone, kept = form.get("gone", 0, int), form.get("kept", 0, int)
            people.merge(site().tables, live, TapStamp(form_id()), gone, kept)
    except Refusal as refusal:
        error = explain(refusal)
    if request.method == "POST" and not error:
        return see_other("people.tidy", token=token)
    db, table = site().tables.db, live.table
    games = stored_people.games_of(db, table.row.id, table.game_id)
    page = render_template(
        "people/people.html", people=reads.people(db, table.row.id), played=games, error=error
    )
    return page, 422 if error else 200
