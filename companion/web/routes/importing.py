"""Tables from records: a person's own, and the samples."""

from itertools import islice

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from companion.formats.lines import BadRecord
from companion.formats.record import MOST_BYTES, decode, lines_of, parse_record, parse_with_origin
from companion.games import GAMES
from companion.language import _
from companion.tables.commands import games
from companion.tables.entries import NewGame
from companion.tables.pacing import paced
from companion.tables.taps import TapStamp
from companion.web.hosting import check_may_start_tables
from companion.web.resending import form_id
from companion.web.site import find_game, new_table, open_real_table, site, to_table

routes = Blueprint("importing", __name__)

MOST_SHOWN_AGAIN = 200_000


@routes.route("/import", methods=["GET", "POST"])
@routes.route("/t/<token>/import", methods=["GET", "POST"])
def import_record(token: str | None = None) -> ResponseReturnValue:
    live = open_real_table(token) if token else None
    if not live:
        check_may_start_tables()
    if request.method != "POST":
        return render_template("importing/form.html", text="", error=None)
    text = ""
    try:
        text = _text()
        record = parse_with_origin(text, GAMES, paced)
    except BadRecord as error:
        quote = next(islice(paced(lines_of(text)), error.line - 1, None), "")
        # A larger file is mended in an editor, not in a form.
        text = text.lstrip("\ufeff") if len(text) <= MOST_SHOWN_AGAIN else ""
        return render_template("importing/form.html", text=text, error=error, quote=quote), 422
    if not live:
        return to_table(
            new_table(form_id(text), NewGame(record.position, origin=record.origin)).token
        )
    games.import_game(site().tables, live, TapStamp(form_id(text)), record)
    return to_table(live.table.token)


def _text() -> str:
    try:
        upload, pasted = request.files.get("file"), request.form.get("text", "")
    except OSError:
        # A large upload goes through a temporary file.
        abort(503, _("The laptop's disk is too full to take the file. Free some space first."))
    data = upload.read() if upload and upload.filename else None
    if len(pasted.encode() if data is None else data) > MOST_BYTES:
        abort(413)
    return pasted if data is None else decode(data)


@routes.post("/sample/<kind>")
def sample(kind: str) -> ResponseReturnValue:
    check_may_start_tables()
    position = parse_record(find_game(kind).sample, GAMES)
    return to_table(new_table(form_id(), NewGame(position), sample=True).token)
