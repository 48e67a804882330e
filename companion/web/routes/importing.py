"""Tables from records: a person's own, and the samples."""

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from companion.formats.record import BadRecord, read_record, text_of
from companion.games import GAMES
from companion.tables.commands import games
from companion.tables.commands.command import TapStamp
from companion.web.site import find_game, new_table, open_real_table, site

routes = Blueprint("importing", __name__)


@routes.route("/import", methods=["GET", "POST"])
@routes.route("/t/<token>/import", methods=["GET", "POST"])
def import_record(token: str | None = None) -> ResponseReturnValue:
    live = open_real_table(token) if token else None
    if request.method != "POST":
        return render_template("import.html", text="", error=None)
    upload = request.files.get("file")
    data = upload.read() if upload and upload.filename else request.form.get("text", "").encode()
    try:
        position = read_record(data, GAMES)
    except BadRecord as error:
        return render_template("import.html", text=text_of(data), error=error), 422
    if not live:
        return redirect(new_table(position).path, 303)
    games.import_game(site().tables, live, TapStamp(), position)
    return redirect(live.table.path, 303)


@routes.post("/sample/<kind>")
def sample(kind: str) -> ResponseReturnValue:
    position = read_record(find_game(kind).sample.encode(), GAMES)
    return redirect(new_table(position, sample=True).path, 303)
