"""Who is the host. Only the key says so, for behind a proxy every address is local."""

import hmac

from flask import abort, session

from companion.language import _
from companion.storage.rows import TableRow
from companion.tables.live import Live
from companion.tables.table import AnyTable, Table
from companion.web.http.site import open_table, site


def matches(given: str, key: str) -> bool:
    return hmac.compare_digest(given.encode(), key.encode())


def host_key() -> str | None:
    """The key, if this browser has opened the host's link and it has not been replaced since."""
    key = session.get("host", "")
    return key if key and matches(key, site().tables.keys().host) else None


def may_start_tables() -> bool:
    return not site().edition.address.host_only or bool(host_key())


def check_may_start_tables() -> None:
    if not may_start_tables():
        abort(403, _("Only the host starts tables here. Scan a table's QR code, or ask them."))


def in_charge(row: TableRow) -> bool:
    """Whether this browser may change more than the table's games: its people, past and link.

    At a family's table everyone may. At a club's, only the host.
    """
    return not row.club or bool(host_key())


def check_in_charge(row: TableRow) -> None:
    if not in_charge(row):
        abort(403, _("This belongs to the club, so only the host can change it."))


def open_in_charge(token: str) -> Live:
    live = open_table(token)
    check_in_charge(live.table.row)
    return live


def may_change(table: AnyTable) -> bool:
    """Whether this browser may change the table's open game.

    Anyone may change the game in play. At a club, a past game is the host's alone if it was part
    of a tournament, or was imported or added from paper.
    """
    if not isinstance(table, Table) or table.in_play:
        return True
    return not (table.game.brought_in or table.game.in_tournament) or in_charge(table.row)
