"""Looking back on a game: its replay and its review. Neither changes the table."""

from dataclasses import replace

from flask import Blueprint, abort, render_template, request

from companion.tables.entries import entry
from companion.tables.log import MOVE, START, Log
from companion.tables.pacing import paced
from companion.tables.table import Table
from companion.web.rendering.review_chart import chart
from companion.web.rendering.rounds import by_round, round_of, round_starts
from companion.web.routes.history import GAME, open_game
from companion.web.site import htmx, site

routes = Blueprint("review", __name__, url_prefix=f"/t/<token>{GAME}")
routes.add_app_template_global(by_round)


@routes.get("/replay")
def replay(token: str, game_id: int) -> str:
    table = _readable(token, game_id)
    then = _after(table, max(0, request.args.get("move", 0, int)))
    return render_template(
        "review/replay_step.html" if htmx else "review/replay.html",
        table=table,
        then=then,
        round=round_of(then.position),
        # Only the whole page has the links to each round.
        round_starts=None if htmx else round_starts(table.position),
        board=site().boards.screen(then),
    )


@routes.get("/review")
def review(token: str, game_id: int) -> str:
    table = _readable(token, game_id)
    position = table.position
    look_back = position.game.review or abort(404)
    found = look_back(position.at(0).state, paced(position.turns))
    return render_template(
        f"games/{table.game.kind}/review.html",
        table=table,
        review=found,
        chart=chart(found, round_starts(position)),
    )


def _readable(token: str, game_id: int) -> Table:
    table = open_game(token, game_id)
    table.check_readable()
    return table


def _after(table: Table, moves: int) -> Table:
    """The table as if its game had stopped there. Only this request sees it."""
    position = table.position.at(moves)
    return replace(table, log=Log(entry(table.version, MOVE if position.move else START), position))
