"""What the routes share."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl

from flask import abort, current_app, g, redirect, request, url_for
from flask_htmx import HTMX
from werkzeug import Response

from companion.club.room import Room
from companion.engine.game import Game
from companion.games import GAMES
from companion.language import _
from companion.platform.network import is_local
from companion.tables.commands.hosting import create_table
from companion.tables.entries import NewGame
from companion.tables.live import Live
from companion.tables.store import Tables
from companion.web.edition import Edition
from companion.web.http.limits import Allowance, Streams
from companion.web.http.uploads import Uploads
from companion.web.http.zones import learn_zone, phones_zone
from companion.web.rendering.assets import Assets
from companion.web.rendering.boards import Boards
from companion.web.rendering.room_board import RoomBoard

htmx = HTMX()


@dataclass(frozen=True)
class Site:
    tables: Tables
    edition: Edition
    assets: Assets
    boards: Boards
    room: Room
    room_board: RoomBoard
    uploads: Uploads = field(default_factory=Uploads)
    # docs/running.md lists these limits.
    wrong_codes: Allowance = field(default_factory=lambda: Allowance(10, seconds=60))
    new_tables: Allowance = field(default_factory=lambda: Allowance(300, seconds=3600))
    streams: Streams = field(default_factory=lambda: Streams(most_per_table=100, most=2000))
    #: Counted apart, so that whoever has the watch link cannot crowd out the players.
    watchers: Streams = field(default_factory=lambda: Streams(most_per_table=100, most=1000))


def site() -> Site:
    found: Site = current_app.extensions["companion"]
    return found


def check_has_server() -> None:
    """For a route that one phone on its own has no use for."""
    if not site().edition.has_server:
        abort(404)


def open_table(token: str) -> Live:
    """Holding the link is the right to use the table. At a club, see also `open_in_charge`."""
    live = site().tables.open(token) or abort(404)
    # For the header of any page that follows, an error's too.
    g.token = token
    learn_zone(site().tables, live)
    return live


def download(body: bytes | Iterable[str], mimetype: str, name: str) -> Response:
    return Response(
        body, mimetype=mimetype, headers={"Content-Disposition": f"attachment; filename={name}"}
    )


def see_other(endpoint: str, **values: Any) -> Response:
    return redirect(url_for(endpoint, **values), 303)


def to_table(token: str, anchor: str | None = None, query: str = "") -> Response:
    return see_other("table.show", token=token, _anchor=anchor, **dict(parse_qsl(query)))


def find_game(kind: str) -> Game[Any]:
    return GAMES.get(kind) or abort(404)


def open_real_table(token: str) -> Live:
    """For starting games. One begun at a sample table would vanish with it."""
    live = open_table(token)
    return abort(see_other("home.front_page")) if live.table.row.sample else live


def new_table(form: str | None, game: NewGame, sample: bool = False, club: bool = False) -> str:
    """Gives its token."""
    site().new_tables.use(check_new_table_allowed())
    return create_table(site().tables, form, game, phones_zone(), sample, club)


def check_new_table_allowed() -> str | None:
    """Gives the address that the table, once it is made, counts against."""
    if site().new_tables.spent(caller()):
        abort(
            429, _("This device has started too many tables. Use one of them, or try in an hour.")
        )
    return caller()


def caller() -> str | None:
    """The address that limits are counted by. Only a proxy on this computer is believed."""
    proxied = site().edition.address.url and is_local(request.remote_addr or "")
    return request.access_route[-1] if proxied and request.access_route else request.remote_addr
