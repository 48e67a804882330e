"""A group's past: standings, statistics, each game, and downloads."""

import datetime as dt
from collections.abc import Iterable, Iterator
from functools import partial

from flask import Blueprint, abort, g, jsonify, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from companion.engine.refusals import Refusal
from companion.engine.results import GameResult
from companion.formats import exports
from companion.formats.record import write_record
from companion.games import GAMES
from companion.history import dates, statistics
from companion.history.commands import past
from companion.history.seasons import Span, open_calendar
from companion.storage import evenings, reads, results
from companion.storage.rows import TableRow
from companion.tables.messages import explain
from companion.tables.pacing import paced
from companion.tables.table import Table
from companion.tables.taps import TapStamp
from companion.web.http.hosting import check_in_charge, host_key
from companion.web.http.paging import part_of, skipped
from companion.web.http.past_games import GAME, open_game, open_to_change
from companion.web.http.site import download, open_table, see_other, site

routes = Blueprint("history", __name__, url_prefix="/t/<token>")

GAMES_A_PAGE = 20
LINES_A_PAGE = 20


@routes.before_request
def _note_the_way_back() -> None:
    """A host who came from their own page is led back there. The history's links pass this on."""
    g.via = "host" if request.args.get("via") == "host" else None


@routes.app_template_global()
def game_under_way(token: str) -> Table | None:
    """The table, if starting or resuming a game would put aside one that people are playing."""
    table = open_table(token).table
    if isinstance(table, Table) and table.position.length and not table.position.outcome.finished:
        return table
    return None


@routes.app_template_global()
def is_reserved(token: str) -> bool:
    return open_table(token).table.reserved


@routes.app_template_global()
def table_of(table: Table) -> TableRow | None:
    """Where a game of the history was played."""
    return reads.table_of_game(site().tables.db, table.row.id, table.game_id)


def _oldest_first(token: str) -> Iterator[GameResult]:
    db = site().tables.db
    return paced(
        results.with_ids(db, results.ids_of_group(db, open_table(token).table.row.id)[::-1])
    )


def _read(games: Iterable[results.Listed]) -> list[GameResult]:
    return list(paced(results.with_ids(site().tables.db, [each.id for each in games])))


@routes.get("/history")
def overview(token: str) -> ResponseReturnValue:
    """Of the table's group. With `evening`, it lists only the games that the standings cover."""
    db, row = site().tables.db, open_table(token).table.row
    version = reads.version_of_group(db, row.id)
    # An open page keeps asking, to stay live.
    if request.args.get("have", None, int) == version:
        return "", 204
    games, tonight = results.listing(db, row.id), evenings.tonight(db, row.id)
    asked = request.args.get("evening", None, dt.date.fromisoformat)
    span = request.args.get("span", Span.EVENING, Span)
    calendar = open_calendar({each.evening for each in games if each.has_result}, tonight, asked)
    chosen = asked if asked == calendar.evening else None
    covered = [each for each in games if calendar.covers(span, each.evening)]
    standings = statistics.standings(_read(covered))
    listed = part_of(covered if chosen else games, GAMES_A_PAGE)
    return render_template(
        "history/overview.html",
        row=row,
        address=partial(url_for, "history.overview", token=token, via=g.via),
        version=version,
        host=g.via and host_key(),
        club_tables={each.id: each for each in reads.club_tables(db)} if row.club else {},
        tonight=tonight,
        calendar=calendar,
        chosen=chosen,
        span=span,
        standings=standings,
        lines=part_of(standings.lines if standings else (), LINES_A_PAGE, "below"),
        played=_read(listed.items),
        older=listed.next,
    )


@routes.get("/results.csv")
def results_csv(token: str) -> Response:
    return download(
        exports.as_csv(_oldest_first(token), GAMES), "text/csv", "companion-results.csv"
    )


@routes.get("/results.json")
def results_json(token: str) -> Response:
    return jsonify(exports.as_json(_oldest_first(token)))


@routes.get(GAME)
def game(token: str, game_id: int) -> str:
    table = open_game(token, game_id)
    board = site().boards.archived(table, skipped())
    return render_template("history/game.html", table=table, board=board)


@routes.get(f"{GAME}/record.txt")
def record(token: str, game_id: int) -> Response:
    table = open_game(token, game_id).readable()
    return download(
        write_record(table.position, table.game.origin),
        "text/plain",
        f"{table.game.kind}-{game_id}.txt",
    )


@routes.route(f"{GAME}/date", methods=["GET", "POST"])
def date(token: str, game_id: int) -> ResponseReturnValue:
    table, error = open_to_change(token, game_id).readable(), ""
    check_in_charge(table.row)
    if request.method == "POST":
        try:
            _change_date(table, request.form.get("date", ""))
        except Refusal as refusal:
            error = explain(refusal)
        else:
            return see_other("history.game", token=token, game_id=game_id)
    latest = evenings.tonight(site().tables.db, table.row.id)
    page = render_template("history/date.html", table=table, error=error, latest=latest)
    return page, 422 if error else 200


def _change_date(table: Table, typed: str) -> None:
    """A game that stays on its evening keeps its time."""
    if typed in (request.form.get("was-date"), str(table.game.evening)):
        return
    day = dates.read_past_day(site().tables.db, table.row.id, typed)
    past.set_date(site().tables, open_table(table.token), TapStamp(), table.game.id, day)


@routes.get(f"{GAME}/picture")
def share(token: str, game_id: int) -> str:
    table = open_game(token, game_id).readable()
    if not table.position.outcome.finished:
        abort(404)
    return render_template("history/share.html", table=table, outcome=table.position.outcome)
