"""Queries."""

import json
from datetime import datetime

from companion.engine.setup import Face, Setup
from companion.storage.database import Database
from companion.storage.rows import Entry, GameRow, TableRow, TableSummary

_TABLE = "SELECT id, token, code FROM tables"


def table_by_token(db: Database, token: str) -> TableRow | None:
    return next((TableRow(*row) for row in db.read(f"{_TABLE} WHERE token = ?", token)), None)


def table_by_code(db: Database, code: str) -> TableRow | None:
    return next((TableRow(*row) for row in db.read(f"{_TABLE} WHERE code = ?", code)), None)


def all_tables(db: Database) -> list[TableRow]:
    return [TableRow(*row) for row in db.read(_TABLE)]


def summary(db: Database, table: TableRow) -> TableSummary:
    [(kind, at)] = db.read(
        """SELECT games.kind, at FROM entries JOIN games ON games.id = game_id
        WHERE entries.table_id = ? ORDER BY version DESC LIMIT 1""",
        table.id,
    )
    return TableSummary(table, kind, tuple(seating(db, table.id)), datetime.fromisoformat(at))


def seating(db: Database, table_id: int) -> list[str]:
    """The table's people, clockwise."""
    sql = "SELECT name FROM people WHERE table_id = ? AND place IS NOT NULL ORDER BY place"
    return [name for (name,) in db.read(sql, table_id)]


def faces(db: Database, table_id: int, kind: str) -> dict[str, Face]:
    sql = "SELECT card, icon, name FROM faces WHERE table_id = ? AND kind = ?"
    return {card: Face(icon, name) for card, icon, name in db.read(sql, table_id, kind)}


def last_options(db: Database, table_id: int, kind: str) -> dict[str, str]:
    sql = "SELECT options FROM games WHERE table_id = ? AND kind = ? ORDER BY id DESC LIMIT 1"
    return next((json.loads(options) for (options,) in db.read(sql, table_id, kind)), {})


def present_game_id(db: Database, table_id: int) -> int:
    sql = "SELECT game_id FROM entries WHERE table_id = ? ORDER BY version DESC LIMIT 1"
    return int(db.read(sql, table_id)[0][0])


def game_id_before(db: Database, table_id: int, version: int) -> int | None:
    """The game that was open just before this version."""
    sql = "SELECT game_id FROM entries WHERE table_id = ? AND version < ? ORDER BY version DESC"
    return next((game for (game,) in db.read(f"{sql} LIMIT 1", table_id, version)), None)


def game(db: Database, table_id: int, game_id: int) -> GameRow | None:
    sql = "SELECT kind, rules, options FROM games WHERE table_id = ? AND id = ?"
    for kind, rules, options in db.read(sql, table_id, game_id):
        seats = db.read(
            """SELECT id, name FROM seats JOIN people ON id = person_id
            WHERE game_id = ? ORDER BY seat""",
            game_id,
        )
        names = tuple(name for _, name in seats)
        setup = Setup(names, json.loads(options), rules, faces(db, table_id, kind))
        return GameRow(game_id, kind, setup, tuple(person for person, _ in seats))
    return None


def entries(db: Database, game_id: int) -> list[Entry]:
    sql = "SELECT version, kind, text, tap, at FROM entries WHERE game_id = ? ORDER BY version"
    return [
        Entry(version, kind, text, tap, datetime.fromisoformat(at))
        for version, kind, text, tap, at in db.read(sql, game_id)
    ]


def has_tap(db: Database, table_id: int, tap: str) -> bool:
    return bool(db.read("SELECT 1 FROM entries WHERE table_id = ? AND tap = ?", table_id, tap))
