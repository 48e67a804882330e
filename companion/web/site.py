"""What the routes share."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from flask import abort, current_app, g
from flask_htmx import HTMX

from companion.engine.game import Game
from companion.games import GAMES
from companion.network import Address
from companion.tables.live import Live
from companion.tables.service import Tables
from companion.web.boards import Boards
from companion.web.limits import Allowance

if TYPE_CHECKING:
    from companion.web.assets import Assets

htmx = HTMX()


@dataclass(frozen=True)
class Site:
    tables: Tables
    address: Address
    assets: "Assets"
    boards: Boards
    wrong_codes: Allowance = field(default_factory=lambda: Allowance(10, seconds=60))


def site() -> Site:
    found: Site = current_app.extensions["companion"]
    return found


def open_table(token: str) -> Live:
    """The one access check: holding the link is the right to use the table."""
    live = site().tables.open(token) or abort(404)
    # For the header of any page that follows, an error's too.
    g.table_path = live.table.path
    return live


def find_game(kind: str) -> Game[Any]:
    return GAMES.get(kind) or abort(404)
