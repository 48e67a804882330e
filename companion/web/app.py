"""The app factory."""

import re
from datetime import timedelta
from typing import Any

from flask import Flask, request
from jinja2 import StrictUndefined
from jinja2.ext import Extension

from companion import folders
from companion.engine.words import counted, listing, ordinal
from companion.games import GAMES
from companion.network import Address
from companion.tables.service import Tables
from companion.web import (
    admin,
    assets,
    errors,
    guards,
    history,
    home,
    importing,
    invite,
    screen,
    setup,
    table,
)
from companion.web.boards import Boards
from companion.web.charts import bars, race
from companion.web.exports import bg_stats_link
from companion.web.site import Site, htmx


class _Unindented(Extension):
    """Drops the templates' indentation: a board goes to every phone after every tap."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"\n\s+", "\n", source)


class _App(Flask):
    def log_exception(self, exc_info: Any) -> None:
        # The route, not the path as Flask would have it: that holds a table's link.
        self.logger.error("Fault in %s %s", request.method, request.url_rule, exc_info=exc_info)


def create_app(tables: Tables, address: Address) -> Flask:
    app = _App("companion", template_folder=folders.TEMPLATES, static_folder=None)
    app.config.update(
        # Flask would otherwise take this from FLASK_DEBUG.
        DEBUG=False,
        SECRET_KEY=tables.db.secret,
        SESSION_COOKIE_NAME="companion",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),
    )
    app.jinja_options = {
        "trim_blocks": True,
        "undefined": StrictUndefined,
        "extensions": [_Unindented],
    }
    htmx.init_app(app)
    static = assets.load(folders.STATIC)
    app.jinja_env.globals.update(
        asset=static.url, games=GAMES, race=race, bars=bars, bg_stats_link=bg_stats_link
    )
    app.jinja_env.filters.update(listing=listing, counted=counted, ordinal=ordinal)
    app.extensions["companion"] = Site(tables, address, static, Boards(app.jinja_env, static.build))
    for module in (
        guards,
        errors,
        assets,
        home,
        setup,
        table,
        invite,
        screen,
        history,
        importing,
        admin,
    ):
        app.register_blueprint(module.routes)
    return app
