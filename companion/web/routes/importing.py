"""Tables from records: a person's own, and the samples."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from companion.formats.record import BadRecord, read_record, text_of
from companion.games import GAMES
from companion.tables.commands import games
from companion.tables.commands.command import TapStamp
from companion.web.site import find_game, new_table, open_real_table, site, to_table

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
        return to_table(new_table(position).token)
    games.import_game(site().tables, live, TapStamp(), position)
    return to_table(live.table.token)


@routes.post("/sample/<kind>")
def sample(kind: str) -> ResponseReturnValue:
    position = read_record(find_game(kind).sample.encode(), GAMES)
    return to_table(new_table(position, sample=True).token)
