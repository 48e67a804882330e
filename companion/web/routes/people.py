"""A table's name and its group's people: renaming, merging and removing them."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from companion.engine.names import NameTaken, clean_name
from companion.engine.people import typed_name, who_is
from companion.engine.refusals import Refusal
from companion.history.commands import people
from companion.storage import people as stored_people
from companion.storage import reads
from companion.storage.rows import TableRow
from companion.tables.commands import settings
from companion.tables.messages import explain
from companion.tables.taps import TapStamp
from companion.web.forms.resending import changed_fields, form_id
from companion.web.http.hosting import check_in_charge, in_charge
from companion.web.http.site import open_table, see_other, site, to_table

routes = Blueprint("people", __name__, url_prefix="/t/<token>")


@routes.route("/table-name", methods=["GET", "POST"])
def name_table(token: str) -> ResponseReturnValue:
    live, error = open_table(token), ""
    row = live.table.row
    typed = changed_fields(request.form).get("table", row.name)
    if request.method == "POST":
        try:
            name = _table_name(typed, row)
        except Refusal as refusal:
            error = explain(refusal)
        else:
            settings.name_table(site().tables, live, TapStamp(), name)
            return to_table(token)
    page = render_template("people/table_name.html", table=live.table, typed=typed, error=error)
    return page, 422 if error else 200


def _table_name(typed: str, row: TableRow) -> str:
    """A new name differs from those of the group's other tables. A blank one means none."""
    if typed == row.name or not typed.strip():
        return typed.strip()
    group = reads.tables_of_group(site().tables.db, row.id)
    return clean_name(typed, (each.name for each in group if each.id != row.id))


@routes.route("/names", methods=["GET", "POST"])
def rename(token: str) -> ResponseReturnValue:
    live, db = open_table(token), site().tables.db
    row = live.table.row
    known = stored_people.offered(db, row.id)
    sent = changed_fields(request.form)
    typed = {person: sent.get(f"person{person}", name) for person, name in known.items()}
    names: dict[int, str] = {}
    errors: dict[int, str] = {}
    #: Whom each would have to be, to have the name that was typed for them.
    same_as: dict[int, int] = {}
    unchanged = {name: person for person, name in known.items() if typed[person] == name}
    for person in (each for each in known if typed[each] != known[each]):
        try:
            names[person] = typed_name(typed[person], [*unchanged, *names.values()])
        except Refusal as refusal:
            errors[person] = explain(refusal)
            other = isinstance(refusal, NameTaken) and who_is(refusal.name, list(unchanged))
            if other and other in unchanged:
                same_as[person] = unchanged[other]
    if request.method == "POST" and not errors:
        people.rename(site().tables, live, TapStamp(form_id()), names)
        return to_table(token)
    page = render_template(
        "people/rename.html",
        table=live.table,
        people=known,
        typed=typed,
        errors=errors,
        same_as=same_as,
        may_merge=in_charge(row),
    )
    return page, 422 if errors else 200


@routes.route("/people", methods=["GET", "POST"])
def tidy(token: str) -> ResponseReturnValue:
    live, form, error = open_table(token), request.form, ""
    db, row = site().tables.db, live.table.row
    if request.method == "POST":
        check_in_charge(row)
        try:
            if "remove" in form:
                people.remove(site().tables, live, TapStamp(), form.get("remove", 0, int))
            else:
                gone, kept = form.get("gone", 0, int), form.get("kept", 0, int)
                people.merge(site().tables, live, TapStamp(form_id()), gone, kept)
        except Refusal as refusal:
            error = explain(refusal)
        else:
            return see_other("people.tidy", token=token)
    page = render_template(
        "people/people.html",
        people=stored_people.offered(db, row.id),
        played=stored_people.games_of(db, row.id),
        club=row.club,
        allowed=in_charge(row),
        error=error,
    )
    return page, 422 if error else 200
