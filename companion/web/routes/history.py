"""A group's past: standings, statistics, each game, and downloads."""

import datetime as dt
from collections.abc import Iterator

from flask import Blueprint, abort, g, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from companion.engine.refusals import Refusal
from companion.engine.results import GameResult
from companion.formats import exports
from companion.formats.record import write_record
from companion.games import GAMES
from companion.history import dates, seasons, statistics
from companion.history.commands import past
from companion.storage import evenings, reads, results
from companion.tables.messages import explain
from companion.tables.pacing import paced
from companion.tables.table import Table
from companion.tables.taps import TapStamp
from companion.web.http.hosting import host_key
from companion.web.http.past_games import GAME, open_game, open_to_change
from companion.web.http.site import download, open_table, see_other, site

routes = Blueprint("history", __name__, url_prefix="/t/<token>")

GAMES_A_PAGE = 20


@routes.before_request
def _note_the_way_back() -> None:
    """A host who came from their own page is led back there. The history's links pass this on."""
    g.via = "host" if request.args.get("via") == "host" else None


def _games(token: str) -> list[GameResult]:
    return list(paced(results.of_group(site().tables.db, open_table(token).table.row.id)))


def _oldest_first(token: str) -> Iterator[GameResult]:
    return paced(reversed(_games(token)))


def _skip() -> int:
    return min(max(0, request.args.get("skip", 0, int)), 999_999_999)


@routes.get("/history")
def overview(token: str) -> ResponseReturnValue:
    """Of the table's group. With `evening`, its games are those of that evening alone."""
    db, row = site().tables.db, open_table(token).table.row
    version = reads.version_of_group(db, row.id)
    # An open page keeps asking, to stay live.
    if request.args.get("have", None, int) == version:
        return "", 204
    games, skip, tonight = _games(token), _skip(), evenings.tonight(db, row.id)
    asked = request.args.get("evening", None, dt.date.fromisoformat)
    season = seasons.season(games, tonight, asked)
    chosen = asked if season and season.evening == asked else None
    listed = [game for game in games if game.evening == chosen] if chosen else games
    # Only the host, who has every link, is led to the table that a game was played at.
    linked = reads.tables_of_group(db, row.id) if row.club and host_key() else []
    return render_template(
        "history/overview.html",
        row=row,
        version=version,
        host=g.via and host_key(),
        tokens={each.id: each.token for each in linked},
        tonight=tonight,
        chosen=chosen,
        season=season,
        records=statistics.records(games),
        skip=skip,
        played=listed[skip : skip + GAMES_A_PAGE],
        older=skip + GAMES_A_PAGE if len(listed) > skip + GAMES_A_PAGE else None,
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
    board = site().boards.archived(table, _skip())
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
