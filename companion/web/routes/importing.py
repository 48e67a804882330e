"""Records and whole histories, in and out; and the samples."""

from datetime import date

from flask import Blueprint, jsonify, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from companion.engine.values import replace
from companion.formats.record import TooLarge, parse_record
from companion.games import GAMES
from companion.history.commands.deleting import delete_old_samples
from companion.history.transfer import importing
from companion.history.transfer.answers import Answers
from companion.history.transfer.exporting import history_text
from companion.history.transfer.planning import Plan
from companion.history.transfer.questions import questions_on_people
from companion.language import N_
from companion.storage import reads
from companion.storage.database import DiskFull
from companion.storage.rows import TableRow, TableSummary
from companion.tables.entries import NewGame
from companion.tables.live import Live
from companion.tables.messages import explain
from companion.tables.refusals import NeedsAnswers
from companion.tables.taps import TapStamp
from companion.web.forms.answering import with_answers
from companion.web.forms.resending import form_id
from companion.web.http.hosting import (
    check_in_charge,
    check_may_start_tables,
    in_charge,
    may_start_tables,
)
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
from companion.web.http.uploads import Imported, Refused, Upload
from companion.web.http.visits import remember, remembered
from companion.web.http.zones import phones_zone
from companion.web.rendering import previews

routes = Blueprint("importing", __name__)

#: A check that takes longer shows its progress.
PATIENCE_SECONDS = 0.5


@routes.get("/t/<token>/history.txt")
def history_file(token: str) -> Response:
    records = history_text(site().tables.db, open_table(token).table.row)
    return download(records, "text/plain", f"companion-history-{date.today()}.txt")


@routes.post("/t/<token>/history.txt")
def merge_history(token: str) -> ResponseReturnValue:
    """For programs. See docs/interfaces.md."""
    live, tables = _open(token), site().tables
    upload = Upload(request.get_data(), is_pasted=False, answers=Answers(is_a_programs=True))
    planned = upload.plan(tables.db, live.table.row)
    while isinstance(planned, Plan) and not planned.has_forks:
        assert upload.file
        try:
            counts = importing.into_table(tables, live, TapStamp(), upload.file, upload.answers)
            return jsonify(counts or planned.counts)
        except NeedsAnswers:
            # A game was changed in that moment.
            planned = upload.plan(tables.db, live.table.row)
    if isinstance(planned, Refused):
        error = planned.error
        return jsonify(line=error.line, error=explain(error.reason)), _status(planned)
    names = [{"here": each.name, "file": each.rival_name} for each in planned.name_forks]
    return jsonify(games=[each.as_json() for each in previews.forks(planned)], names=names), 409


@routes.route("/import", methods=["GET", "POST"])
@routes.route("/t/<token>/import", methods=["GET", "POST"])
def import_record(token: str | None = None) -> ResponseReturnValue:
    """From the front page, it leads to a preview of the phone's own table, if it has one."""
    own = [_open(token).table.row] if token else [each.table for each in _own_tables()]
    if not own:
        check_may_start_tables()
    if request.method != "POST":
        return render_template("importing/form.html", refused=None, action="")
    upload = _sent()
    site().uploads.add(upload)
    return see_other("importing.preview", token=own[0].token if own else None, upload=upload.key)


@routes.route("/import/<upload>", methods=["GET", "POST"])
@routes.route("/t/<token>/import/<upload>", methods=["GET", "POST"])
def preview(upload: str, token: str | None = None) -> ResponseReturnValue:
    """With no token, of an import as a new table."""
    live, sent = _open(token) if token else None, site().uploads.find(upload)
    if not live:
        check_may_start_tables()
    if request.method == "POST":
        is_stored = not sent or sent.imported or _store(sent, live)
        return see_other("importing.preview", token=token, upload=upload, ask=not is_stored or None)
    if not sent or sent.imported:
        return _over(sent, token)
    row = live.table.row if live else None
    check = sent.checking(site().tables.db, row)
    if not check.ended.wait(0 if htmx else PATIENCE_SECONDS):
        return render_template("importing/progress.html", progress=sent.progress)
    if htmx:
        return "", 200, {"HX-Refresh": "true"}
    sent.check = None
    if isinstance(outcome := check.outcome, Refused):
        action = url_for("importing.import_record", token=token)
        page = render_template("importing/form.html", refused=outcome, action=action)
        return page, _status(outcome)
    return _preview(sent, outcome, row)


def _open(token: str) -> Live:
    live = open_real_table(token)
    check_in_charge(live.table.row)
    return live


def _own_tables() -> list[TableSummary]:
    return [each for each in remembered() if in_charge(each.table) and not each.table.sample]


def _status(refused: Refused) -> int:
    return 413 if isinstance(refused.error.reason, TooLarge) else 422


def _sent() -> Upload:
    try:
        file, pasted = request.files.get("file"), request.form.get("text", "")
    except OSError:
        # A large upload goes through a temporary file.
        raise DiskFull(
            N_("The laptop's disk is too full to take the file. Free some space first.")
        ) from None
    if file and file.filename:
        return Upload(file.read(), is_pasted=False)
    return Upload(pasted.encode(), is_pasted=True)


def _preview(upload: Upload, planned: Plan, row: TableRow | None) -> str:
    return render_template(
        "importing/preview.html",
        upload=upload,
        into=row and reads.summary(site().tables.db, row),
        others=[each for each in _own_tables() if not row or each.table.group != row.group],
        may_be_new=bool(row) and may_start_tables(),
        counts=planned.counts,
        going=previews.games_that_go(planned),
        has_news=planned.has_news,
        who=questions_on_people(planned, row, upload.answers) if row else [],
        forks=previews.forks(planned),
        name_forks=planned.name_forks,
        people=planned.people_changes,
        assumes_rules=previews.assumes_rules(planned),
        most_forks=previews.FORKS_SHOWN,
    )


def _store(upload: Upload, live: Live | None) -> bool:
    """False if there is more to ask, or to say."""
    tables, request_id = site().tables, f"import {upload.key}"
    upload.answers, upload.check = with_answers(upload.answers, request.form), None
    planned, file = upload.plan(tables.db, live.table.row if live else None), upload.file
    if isinstance(planned, Refused) or not file:
        return False
    if not live:
        site().new_tables.use(check_new_table_allowed())
        token = importing.as_new_table(tables, request_id, file, phones_zone())
        upload.finish(Imported(token, planned.counts, planned.people_changes, is_new_table=True))
        return True
    try:
        counts = importing.into_table(tables, live, TapStamp(request_id), file, upload.answers)
    except NeedsAnswers:
        upload.answers = replace(upload.answers, all_versions="")
        return False
    counts = counts or planned.counts
    upload.finish(Imported(live.table.token, counts, planned.people_changes, is_new_table=False))
    return True


def _over(upload: Upload | None, token: str | None) -> ResponseReturnValue:
    if htmx:
        return "", 200, {"HX-Refresh": "true"}
    if not (upload and (imported := upload.imported)):
        again = url_for("importing.import_record", token=token)
        return render_template("importing/forgotten.html", again=again)
    remember(open_table(imported.token).table.token)
    return render_template("importing/done.html", imported=imported)


@routes.post("/sample/<kind>")
def sample(kind: str) -> ResponseReturnValue:
    check_may_start_tables()
    position = parse_record(find_game(kind).sample, GAMES)
    token = new_table(form_id(), NewGame(position), sample=True)
    delete_old_samples(site().tables)
    return to_table(token)
