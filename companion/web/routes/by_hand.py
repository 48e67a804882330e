"""Writing into the history by hand: a past result, who played a game, and its note."""

from functools import partial

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from companion.engine.refusals import Refusal
from companion.engine.seats import MOST_PEOPLE
from companion.formats.origin import read_note
from companion.history import dates
from companion.history.commands import past
from companion.history.commands.people import change_players
from companion.storage import evenings, people, reads
from companion.tables.messages import explain
from companion.tables.taps import TapStamp
from companion.web.forms.past_result import ResultForm
from companion.web.forms.players import PlayersForm
from companion.web.forms.resending import changed_fields, form_id
from companion.web.http.hosting import check_in_charge
from companion.web.http.past_games import GAME, open_to_change
from companion.web.http.site import find_game, open_real_table, open_table, see_other, site

routes = Blueprint("by_hand", __name__, url_prefix="/t/<token>")


@routes.get("/past-result")
def choose_game(token: str) -> str:
    check_in_charge(open_real_table(token).table.row)
    return render_template("by_hand/choose_game.html")


@routes.route("/past-result/<kind>", methods=["GET", "POST"])
def result(token: str, kind: str) -> ResponseReturnValue:
    live, tables = open_real_table(token), site().tables
    check_in_charge(live.table.row)
    db, table_id = tables.db, live.table.row.id
    faces, known = reads.faces(db, table_id, kind), people.offered(db, table_id)
    game = find_game(kind)
    sheet = dict(enumerate(game.sheets)).get(request.args.get("sheet", 0, int)) or abort(404)
    form = ResultForm(game, request.form.to_dict(), faces, known, live.table.row.club, sheet=sheet)
    if request.method != "POST":
        form.pick(reads.latest_players(db, table_id))
    elif played := form.read_result(partial(dates.read_past_day, db, table_id)):
        game_id = past.add_result(tables, live, TapStamp(form_id()), played)
        return see_other("history.game", token=token, game_id=game_id)
    page = render_template("by_hand/result.html", form=form, latest=evenings.tonight(db, table_id))
    return page, form.status


@routes.route(f"{GAME}/players", methods=["GET", "POST"])
def players(token: str, game_id: int) -> ResponseReturnValue:
    table, tables = open_to_change(token, game_id).readable(), site().tables
    check_in_charge(table.row)
    known, values = people.offered(tables.db, table.row.id), request.form.to_dict()
    seated = request.form.getlist("was", int)[:MOST_PEOPLE] or table.game.people
    form = PlayersForm(table.position.game, values, {}, known, table.row.club, seated=seated)
    if request.method != "POST":
        form.pick(seated)
    elif chosen := form.read_players():
        change_players(tables, open_table(token), TapStamp(form_id()), game_id, chosen)
        return see_other("history.game", token=token, game_id=game_id)
    return render_template("by_hand/players.html", form=form, table=table), form.status


@routes.route(f"{GAME}/note", methods=["GET", "POST"])
def note(token: str, game_id: int) -> ResponseReturnValue:
    table, error = open_to_change(token, game_id).readable(), ""
    if request.method == "POST":
        try:
            if "note" in changed_fields(request.form):
                typed = read_note(request.form["note"])
                past.set_note(site().tables, open_table(token), TapStamp(), game_id, typed)
        except Refusal as refusal:
            error = explain(refusal)
        else:
            return see_other("history.game", token=token, game_id=game_id)
    return render_template("by_hand/note.html", table=table, error=error), 422 if error else 200
