"""Merging and removing a table's people."""

import json
from collections import defaultdict

from companion.storage.database import Database
from companion.storage.writes import Transaction

#: For a query over `games`: someone has entered something in it.
PLAYED = """(games.finished IS NOT NULL OR EXISTS (
    SELECT 1 FROM entries WHERE game_id = games.id AND entries.kind IN ('move', 'edit')))"""
_EDITS = """FROM entries
    WHERE table_id = ? AND kind IN ('edit', 'seated', 'let in') AND json_valid(text)"""


def games_of(db: Database, table_id: int, present: int) -> dict[int, set[int]]:
    """For each person, the games that they are in, also by an edit that was undone."""
    rows = db.read(
        f"""SELECT person_id, game_id FROM seats JOIN games ON games.id = game_id
        WHERE table_id = ? AND (games.id = ? OR {PLAYED})
        UNION SELECT value, game_id
        FROM (SELECT game_id, text {_EDITS}), json_each(text, '$.people')""",
        table_id,
        present,
        table_id,
    )
    games = defaultdict(set)
    for person, game_id in rows:
        games[person].add(game_id)
    return games


def merge(tx: Transaction, table_id: int, gone: int, kept: int) -> None:
    """They must never have been in the same game."""

    def renumbered(text: str) -> str:
        stored = json.loads(text)
        return json.dumps(stored | {"people": [kept if p == gone else p for p in stored["people"]]})

    edits = tx.execute(f"SELECT text, version {_EDITS} AND text LIKE '%\"people\"%'", (table_id,))
    tx.executemany(
        "UPDATE entries SET text = ? WHERE table_id = ? AND version = ?",
        [(renumbered(text), table_id, version) for text, version in edits.fetchall()],
    )
    sql = "SELECT began_with, id FROM games WHERE table_id = ? AND json_valid(began_with)"
    tx.executemany(
        "UPDATE games SET began_with = ? WHERE id = ?",
        [(renumbered(text), game_id) for text, game_id in tx.execute(sql, (table_id,)).fetchall()],
    )
    tx.execute("UPDATE seats SET person_id = ? WHERE person_id = ?", (kept, gone))
    tx.execute("UPDATE OR IGNORE places SET person_id = ? WHERE person_id = ?", (kept, gone))
    remove(tx, gone)


def remove(tx: Transaction, person: int) -> None:
    tx.execute("DELETE FROM people WHERE id = ?", (person,))


def drop_unplayed_games(tx: Transaction, table_id: int, present: int) -> None:
    """The history does not show them, and they would keep their players from going."""
    sql = f"DELETE FROM games WHERE table_id = ? AND id != ? AND NOT {PLAYED}"
    tx.execute(sql, (table_id, present))
