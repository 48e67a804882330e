"""Records and whole histories, in and out; and the samples."""

import hashlib
from collections.abc import Callable
from itertools import islice

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from companion.engine.values import Value
from companion.formats.history import MOST_HISTORY_BYTES
from companion.formats.lines import BadRecord
from companion.formats.record import NoRecord, TooLarge, decode, lines_of, parse_record
from companion.games import GAMES
from companion.history.transfer import importing
from companion.history.transfer.exporting import history_text
from companion.history.transfer.reading import Disputed, Progress, disputed, each_once, read_history
from companion.language import N_
from companion.platform.runtime import runtime
from companion.storage.database import DiskFull
from companion.tables.commands.hosting import delete_old_samples
from companion.tables.entries import NewGame
from companion.tables.live import Live
from companion.tables.pacing import paced
from companion.tables.taps import TapStamp
from companion.web.forms.resending import form_id
from companion.web.http.hosting import check_may_start_tables
from companion.web.http.jobs import Job, Jobs
from companion.web.http.site import (
    check_new_table_allowed,
    download,
    find_game,
    htmx,
    new_table,
    open_real_table,
    open_table,
    see_other,
    site,
    to_table,
)
from companion.web.http.visits import remember, remembered
from companion.web.http.zones import phones_zone

routes = Blueprint("importing", __name__)

#: A larger file is mended in an editor, not in a form.
MOST_SHOWN_AGAIN = 200_000
#: An import that takes longer shows its progress.
PATIENCE_SECONDS = 0.5


class Refused(Value):
    error: BadRecord
    #: The line that is to blame.
    quote: str
    text: str


class Added(Value):
    added: int
    had: int
    disputed: tuple[Disputed, ...] = ()
    #: The token of the table that was made for them, if any.
    new_table: str = ""


Outcome = Refused | Added

_jobs: Jobs[Outcome] = Jobs()


@routes.get("/t/<token>/history.txt")
def history_file(token: str) -> Response:
    records = history_text(site().tables.db, open_table(token).table.row)
    return download(records, "text/plain", "companion-history.txt")


@routes.route("/import", methods=["GET", "POST"])
@routes.route("/t/<token>/import", methods=["GET", "POST"])
def import_record(token: str | None = None) -> ResponseReturnValue:
    live = open_real_table(token) if token else None
    if not live:
        check_may_start_tables()
    if request.method != "POST":
        if key := request.args.get("job"):
            return _progress(key)
        own = [] if live else remembered()
        return render_template("importing/form.html", text="", error=None, tables=own)
    job = _jobs.start(_work(live))
    if job.wait(PATIENCE_SECONDS) and isinstance(job.outcome, Refused):
        return _ended(job)
    return see_other("importing.import_record", token=token, job=job.key)


def _progress(key: str) -> ResponseReturnValue:
    job = _jobs.find(key)
    if job and not job.ended:
        return render_template("importing/progress.html", progress=job.progress)
    if htmx:
        return "", 200, {"HX-Refresh": "true"}
    return _ended(job) if job else render_template("importing/forgotten.html")


def _ended(job: Job[Outcome]) -> ResponseReturnValue:
    match job.outcome:
        case Added(added, had, others, token):
            if token:
                remember(open_table(token).table.token)
            facts = {"added": added, "had": had, "disputed": others, "is_new": bool(token)}
            return render_template("importing/done.html", **facts)
        case Refused(error, quote, text):
            page = render_template("importing/form.html", text=text, error=error, quote=quote)
            return page, 413 if isinstance(error.reason, TooLarge) else 422


def _work(live: Live | None) -> Callable[[Progress], Outcome]:
    """It takes all that it needs from the request now, as it may outlast that."""
    tables, data, zone = site().tables, _sent(), phones_zone()
    form = form_id(runtime.off_thread(lambda: hashlib.sha256(data).hexdigest()))
    is_pasted = not request.files.get("file")
    allowance, address = site().new_tables, None if live else check_new_table_allowed()

    def work(progress: Progress) -> Outcome:
        text = ""
        try:
            text = decode(data, MOST_HISTORY_BYTES)
            games = read_history(text, progress)
        except BadRecord as error:
            quote = next(islice(paced(lines_of(text)), error.line - 1, None), "")[:100]
            # Without its traceback, which would keep the whole file in memory.
            blame = BadRecord(error.line, error.reason.with_traceback(None))
            mendable = is_pasted or not isinstance(error.reason, NoRecord)
            return Refused(blame, quote, text if mendable and len(text) <= MOST_SHOWN_AGAIN else "")
        if not live:
            allowance.use(address)
            new = each_once(games)
            token = importing.as_new_table(tables, form, new, zone)
            return Added(len(new), len(games) - len(new), new_table=token)
        others = tuple(disputed(tables.db, live.table.row, games))
        added = importing.into_table(tables, live, TapStamp(form), games) or 0
        return Added(added, len(games) - added, others)

    return work


def _sent() -> bytes:
    try:
        upload, pasted = request.files.get("file"), request.form.get("text", "")
    except OSError:
        # A large upload goes through a temporary file.
        raise DiskFull(
            N_("The laptop's disk is too full to take the file. Free some space first.")
        ) from None
    return upload.read() if upload and upload.filename else pasted.encode()


@routes.post("/sample/<kind>")
def sample(kind: str) -> ResponseReturnValue:
    check_may_start_tables()
    position = parse_record(find_game(kind).sample, GAMES)
    token = new_table(form_id(), NewGame(position), sample=True)
    delete_old_samples(site().tables)
    return to_table(token)
