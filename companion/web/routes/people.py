"""A table's name and its group's people: each one's page, renaming, merging and removing."""

from collections.abc import Mapping

from flask import Blueprint, abort, flash, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from companion.engine.names import NameTaken, clean_name
from companion.engine.people import names_like, who_is
from companion.engine.refusals import Refusal
from companion.history import statistics
from companion.history.commands import people
from companion.language import _
from companion.storage import people as stored_people
from companion.storage import reads, results
from companion.storage.rows import TableRow
from companion.tables.commands import settings
from companion.tables.messages import explain
from companion.tables.pacing import paced
from companion.tables.refusals import PeopleChanged
from companion.tables.taps import TapStamp
from companion.tables.typed import Named
from companion.web.forms.resending import changed_fields, form_id
from companion.web.http.hosting import open_in_charge
from companion.web.http.paging import Part, part_of
from companion.web.http.site import open_table, see_other, site, to_table

routes = Blueprint("people", __name__, url_prefix="/t/<token>")

PERSON = "/people/<int(max=999999999):person>"
PEOPLE_A_PAGE = 50
MOST_RIVALS = 20
LATEST_GAMES = 5


@routes.route("/table-name", methods=["GET", "POST"])
def name_table(token: str) -> ResponseReturnValue:
    live, error = open_in_charge(token), ""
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
    return clean_name(
        typed, (each.name for each in group if each.id != row.id and not each.deleted)
    )


@routes.get("/people")
def everyone(token: str) -> str:
    row = open_table(token).table.row
    return render_template("people/everyone.html", row=row, found=_found(_known(row)))


@routes.get(PERSON)
def person(token: str, person: int) -> str:
    db, row = site().tables.db, open_table(token).table.row
    name = _name_of(person, row)
    games = list(paced(results.of_person(db, row.id, person)))
    record = statistics.record_of(person, games)
    return render_template(
        "people/person.html",
        row=row,
        person=person,
        name=name,
        record=record,
        rivalries=record.rivalries[:MOST_RIVALS],
        latest=games[:LATEST_GAMES],
        removable=not (games or stored_people.games_of(db, row.id)[person].seated),
    )


@routes.route(f"{PERSON}/name", methods=["GET", "POST"])
def rename(token: str, person: int) -> ResponseReturnValue:
    live, error, namesake = open_in_charge(token), "", None
    name = _name_of(person, live.table.row)
    typed = changed_fields(request.form).get("name", name)
    if request.method == "POST":
        try:
            people.rename(site().tables, live, TapStamp(form_id()), person, typed)
        except Refusal as refusal:
            error = explain(refusal)
            if isinstance(refusal, NameTaken):
                namesake = _called(refusal.name, _all_but(person, live.table.row))
        else:
            return _to_person(token, person)
    facts = {"person": person, "name": name, "typed": typed, "namesake": namesake}
    return render_template("people/rename.html", error=error, **facts), 422 if error else 200


@routes.get(f"{PERSON}/merge")
def choose_double(token: str, person: int) -> str:
    row = open_in_charge(token).table.row
    name, others = _name_of(person, row), _all_but(person, row)
    found = _found(names_like(name, others) | others)
    return render_template("people/choose_double.html", person=person, name=name, found=found)


@routes.route(f"{PERSON}/merge/<int(max=999999999):other>", methods=["GET", "POST"])
def merge(token: str, person: int, other: int) -> ResponseReturnValue:
    live, error = open_in_charge(token), ""
    keeps_own_name = request.form.get("kept", other, int) == person
    gone, kept = (other, person) if keeps_own_name else (person, other)
    if request.method == "POST":
        try:
            people.merge(site().tables, live, TapStamp(form_id()), gone, kept)
        except Refusal as refusal:
            error = explain(refusal)
        else:
            name = _name_of(kept, live.table.row)
            flash(_("They are one person now, called {name}.", name=name))
            return _to_person(token, kept)
    both = {each: _name_of(each, live.table.row) for each in (person, other)}
    facts = {"person": person, "name": both[person], "both": both, "kept": kept}
    return render_template("people/merge.html", error=error, **facts), 422 if error else 200


@routes.route(f"{PERSON}/remove", methods=["GET", "POST"])
def remove(token: str, person: int) -> ResponseReturnValue:
    live, error = open_in_charge(token), ""
    name = _name_of(person, live.table.row)
    if request.method == "POST":
        try:
            people.remove(site().tables, live, TapStamp(), person)
        except Refusal as refusal:
            error = explain(refusal)
        else:
            flash(_("{name} was removed.", name=name))
            return see_other("people.everyone", token=token)
    page = render_template("people/remove.html", person=person, name=name, error=error)
    return page, 422 if error else 200


def _known(row: TableRow) -> dict[int, str]:
    return stored_people.offered(site().tables.db, row.id)


def _all_but(person: int, row: TableRow) -> dict[int, str]:
    return {each: name for each, name in _known(row).items() if each != person}


def _name_of(person: int, row: TableRow) -> str:
    """Back, or another phone, may ask for someone who has been merged or removed since."""
    known = _known(row)
    if person not in known:
        if request.method == "POST":
            flash(explain(PeopleChanged()))
        abort(see_other("people.everyone", token=row.token))
    return known[person]


def _called(name: str, known: Mapping[int, str]) -> Named | None:
    spelt = who_is(name, list(known.values()))
    return next((Named(each, spelt) for each in known if known[each] == spelt), None)


def _found(known: Mapping[int, str]) -> Part[tuple[int, str]]:
    like = request.args.get("like", "").strip()
    return part_of(list((names_like(like, known) if like else known).items()), PEOPLE_A_PAGE)


def _to_person(token: str, person: int) -> Response:
    return see_other("people.person", token=token, person=person, via="people")
