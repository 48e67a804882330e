"""An evening of any history, as a picture and a text to post."""

from datetime import date

from flask import Blueprint, abort, render_template, url_for

from companion.club.tournament import Tournament, of_games
from companion.engine.results import GameResult
from companion.history.statistics import standings
from companion.storage import reads, results
from companion.storage.rows import TableRow
from companion.tables.pacing import paced
from companion.web.http.site import open_table, site
from companion.web.rendering import posters

routes = Blueprint("sharing", __name__, url_prefix="/t/<token>")


@routes.get("/evenings/<day>")
def evening(token: str, day: str) -> str:
    row = open_table(token).table.row
    try:
        when = date.fromisoformat(day)
    except ValueError:
        abort(404)
    games = _games(row, when)
    poster = posters.of_evening("" if row.club else row.name, games, standings(games) or abort(404))
    back = url_for("history.overview", token=token, evening=when)
    return render_template("sharing/poster.html", poster=poster, back=back)


@routes.app_template_global()
def tournaments_on(row: TableRow, day: date) -> list[Tournament]:
    if not (row.club and site().edition.has_server):
        return []
    return of_games(site().tables.db, row.id, [game.id for game in _games(row, day)])


def _games(row: TableRow, day: date) -> list[GameResult]:
    db = site().tables.db
    days = {each.id: day for each in reads.tables_of_group(db, row.id)}
    return list(paced(results.of_evening(db, days)))
