"""Looking back on a game: one page with its replay and its review. It changes nothing."""

from dataclasses import replace

from flask import Blueprint, abort, render_template, request

from companion.engine.review import Remark
from companion.tables.entries import entry
from companion.tables.log import MOVE, START, Log
from companion.tables.table import Table
from companion.web.http.past_games import GAME, open_game
from companion.web.http.site import htmx, site
from companion.web.rendering.review_chart import chart
from companion.web.rendering.reviews import review_of
from companion.web.rendering.rounds import by_round, round_of, round_starts

routes = Blueprint("review", __name__, url_prefix=f"/t/<token>{GAME}")
routes.add_app_template_global(by_round)


@routes.get("/replay")
def replay(token: str, game_id: int) -> str:
    table = open_game(token, game_id).readable()
    if htmx:
        return render_template("review/replay_step.html", **_step(table))
    return _page(table, replaying=True)


@routes.get("/review")
def review(token: str, game_id: int) -> str:
    table = open_game(token, game_id).readable()
    return _page(table, replaying=False) if table.position.game.review else abort(404)


def _page(table: Table, replaying: bool) -> str:
    """Where a phone has no room for both, `replaying` puts the board in front of the review."""
    position, starts = table.position, round_starts(table.position)
    values = _step(table) | {"round_starts": starts, "replaying": replaying}
    if not (found := review_of(position)):
        return render_template("review/replay.html", **values)
    template = f"games/{table.game.kind}/review.html"
    return render_template(template, review=found, chart=chart(found, starts), **values)


def _step(table: Table) -> dict[str, object]:
    # With no review beside it, the empty first board would look like a lost game.
    usual = 0 if table.position.game.review else table.position.length
    then = _after(table, max(0, request.args.get("move", usual, int)))
    board = site().boards.replayed(then)
    values = {"table": table, "then": then, "round": round_of(then.position), "board": board}
    return values | {"choice": _choice(table, then.position.length + 1)}


def _choice(table: Table, move: int) -> Remark | None:
    """With `choice` in the address, a board is captioned by the choice that was made on it."""
    found = review_of(table.position) if "choice" in request.args else None
    return next((each for each in found.calls if each.move == move), None) if found else None


def _after(table: Table, moves: int) -> Table:
    """The table as if its game had stopped there. Only this request sees it."""
    position = table.position.at(moves)
    return replace(table, log=Log(entry(table.version, MOVE if position.move else START), position))
