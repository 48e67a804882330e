"""The app factory."""

import re
from datetime import timedelta

from flask import Flask
from jinja2 import StrictUndefined
from jinja2.ext import Extension

from companion import folders
from companion.engine.words import counted, listing, ordinal
from companion.games import GAMES
from companion.network import Address
from companion.tables.service import Tables
from companion.web import assets, errors, guards, home, invite, setup, streams, table
from companion.web.boards import Boards
from companion.web.charts import race
from companion.web.site import Site, htmx


class _Unindented(Extension):
    """Drops the templates' indentation: a board goes to every phone after every tap."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"\n\s+", "\n", source)


def create_app(tables: Tables, address: Address) -> Flask:
    app = Flask("companion", template_folder=folders.TEMPLATES, static_folder=None)
    app.config.update(
        # Flask would otherwise take this from FLASK_DEBUG.
        DEBUG=False,
        SECRET_KEY=tables.db.secret,
        MAX_CONTENT_LENGTH=16 * 1024,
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
    app.jinja_env.globals.update(asset=static.url, games=GAMES, race=race)
    app.jinja_env.filters.update(listing=listing, counted=counted, ordinal=ordinal)
    app.extensions["companion"] = Site(tables, address, static, Boards(app.jinja_env, static.build))
    for module in (guards, errors, assets, home, setup, table, streams, invite):
        app.register_blueprint(module.routes)
    return app
