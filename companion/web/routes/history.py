"""A table's past: standings, statistics, each game, and downloads."""

from collections.abc import Iterator
from datetime import UTC, datetime

from flask import Blueprint, Response, abort, jsonify, render_template, request

from companion.engine.results import GameResult
from companion.formats import exports
from companion.formats.record import write_record
from companion.games import GAMES
from companion.storage import results
from companion.tables import statistics
from companion.tables.pacing import paced
from companion.tables.refusals import NoSuchGame
from companion.tables.table import Table
from companion.web.site import open_table, site

routes = Blueprint("history", __name__, url_prefix="/t/<token>")

GAMES_A_PAGE = 20
GAME = "/games/<int(min=1, max=999999999):game_id>"


def open_game(token: str, game_id: int) -> Table:
    table = open_table(token).table
    try:
        return (
            table if game_id == table.game.id else Table.load(site().tables.db, table.row, game_id)
        )
    except NoSuchGame:
        abort(404)


def _games(token: str) -> list[GameResult]:
    return list(paced(results.of_table(site().tables.db, open_table(token).table.row.id)))


def _oldest_first(token: str) -> Iterator[GameResult]:
    return paced(reversed(_games(token)))


def _skip() -> int:
    return min(max(0, request.args.get("skip", 0, int)), 999_999_999)


def _download(body: str | bytes, mimetype: str, name: str) -> Response:
    return Response(
        body, mimetype=mimetype, headers={"Content-Disposition": f"attachment; filename={name}"}
    )


@routes.get("/history")
def overview(token: str) -> str:
    games, skip = _games(token), _skip()
    return render_template(
        "history.html",
        table=open_table(token).table,
        night=statistics.last_night(games, datetime.now(UTC)),
        records=statistics.records(games),
        played=games[skip : skip + GAMES_A_PAGE],
        older=skip + GAMES_A_PAGE if len(games) > skip + GAMES_A_PAGE else None,
    )


@routes.get("/results.csv")
def results_csv(token: str) -> Response:
    return _download(
        exports.as_csv(_oldest_first(token), GAMES), "text/csv", "companion-results.csv"
    )


@routes.get("/results.json")
def results_json(token: str) -> Response:
    return jsonify(exports.as_json(_oldest_first(token)))


@routes.get(GAME)
def game(token: str, game_id: int) -> str:
    table = open_game(token, game_id)
    board = site().boards.archived(table, _skip())
    return render_template("game.html", table=table, board=board)


@routes.get(f"{GAME}/record.txt")
def record(token: str, game_id: int) -> Response:
    table = open_game(token, game_id)
    table.check_readable()
    return _download(write_record(table.position), "text/plain", f"{table.game.kind}-{game_id}.txt")


@routes.get(f"{GAME}/picture")
def picture(token: str, game_id: int) -> str:
    table = open_game(token, game_id)
    if not table.position.outcome.finished:
        abort(404)
    return render_template("picture.html", table=table, outcome=table.position.outcome)
