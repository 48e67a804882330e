"""Puts the app together, for either edition."""

from datetime import timedelta
from typing import Any

from flask import Flask, request

from companion.club.room import Room
from companion.platform import folders
from companion.tables.store import Tables
from companion.web.edition import Edition
from companion.web.http import errors, guards, languages
from companion.web.http.cookies import TimelessCookies
from companion.web.http.site import Site, htmx
from companion.web.rendering import assets
from companion.web.rendering.boards import Boards
from companion.web.rendering.room_board import RoomBoard
from companion.web.rendering.templating import Templates
from companion.web.routes import (
    admin,
    by_hand,
    deleted,
    history,
    home,
    importing,
    latecomers,
    learn,
    people,
    review,
    setup,
    sharing,
    static,
    table,
)


class _App(Flask):
    jinja_environment = Templates
    session_interface = TimelessCookies()

    def url_for(self, /, endpoint: str, *, _anchor: str | None = None, **values: Any) -> str:
        """Always a path, and needs no request: streams and the command line make links too."""
        path = self.url_map.bind("", self.config["APPLICATION_ROOT"]).build(endpoint, values)
        return f"{path}#{_anchor}" if _anchor else path

    def log_exception(self, exc_info: Any) -> None:
        # The route, not the path as Flask would have it: that holds a table's link.
        self.logger.error("Fault in %s %s", request.method, request.url_rule, exc_info=exc_info)


def build_app(tables: Tables, edition: Edition) -> Flask:
    app = _App("companion", template_folder=folders.TEMPLATES, static_folder=None)
    app.config.update(
        # Flask would otherwise take this from FLASK_DEBUG.
        DEBUG=False,
        APPLICATION_ROOT=edition.prefix + "/",
        SECRET_KEY=tables.db.secret,
        SESSION_COOKIE_NAME="companion",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),
    )
    htmx.init_app(app)
    files = assets.load(folders.BUILT, edition.prefix)
    app.jinja_env.globals["has_server"] = edition.has_server
    app.jinja_env.globals["asset"] = lambda name: app.url_for(
        "static.serve", build=files.build, name=name
    )
    app.extensions["companion"] = Site(
        tables,
        edition,
        files,
        Boards(app.jinja_env, files.build, tables.db),
        Room(tables),
        RoomBoard(app.jinja_env, files.build),
    )
    at_a_table = (table, history, by_hand, review, latecomers, people, admin, deleted, sharing)
    elsewhere = (languages, guards, errors, static, home, setup, learn, importing)
    for module in (*elsewhere, *at_a_table):
        app.register_blueprint(module.routes)
    for routes in (*edition.routes, table.playing):
        app.register_blueprint(routes)
    app.register_blueprint(table.playing, name="past", url_prefix=table.PAST_GAME)
    return app
