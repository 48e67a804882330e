"""The app factory."""

from datetime import timedelta
from typing import Any

from flask import Flask, request

from companion.host import folders
from companion.host.network import Address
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
from companion.web.site import Site, htmx
from companion.web.templating import Templates


class _App(Flask):
    jinja_environment = Templates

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
    htmx.init_app(app)
    static = assets.load(folders.STATIC)
    app.jinja_env.globals["asset"] = static.url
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
