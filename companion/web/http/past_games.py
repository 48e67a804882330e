"""Opening the game that an address names."""

from companion.tables.table import Table, UnreadableTable
from companion.web.http.hosting import check_in_charge, may_change
from companion.web.http.site import open_table, site

GAME = "/games/<int(min=1, max=999999999):game_id>"


def open_game(token: str, game_id: int) -> Table | UnreadableTable:
    return site().tables.look_at(open_table(token).table, game_id)


def open_to_change(token: str, game_id: int) -> Table | UnreadableTable:
    table = site().tables.game(open_table(token).table, game_id)
    if not may_change(table):
        check_in_charge(table.row)
    return table
