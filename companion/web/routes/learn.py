"""A game's lesson: before the first game, before one at a table, or during one."""

from flask import Blueprint, url_for

from companion.web.http.hosting import check_may_start_tables
from companion.web.http.site import find_game, open_real_table, open_table
from companion.web.rendering.lessons import lesson_before, lesson_page

routes = Blueprint("learn", __name__)


@routes.get("/new/<kind>/learn")
def before_first_game(kind: str) -> str:
    check_may_start_tables()
    return lesson_before(find_game(kind), url_for("setup.first_game", kind=kind))


@routes.get("/t/<token>/new/<kind>/learn")
def before_new_game(token: str, kind: str) -> str:
    open_real_table(token)
    return lesson_before(find_game(kind), url_for("setup.new_game", token=token, kind=kind))


@routes.get("/t/<token>/learn/<kind>")
def during_a_game(token: str, kind: str) -> str:
    open_table(token)
    return lesson_page(find_game(kind), url_for("table.show", token=token))
