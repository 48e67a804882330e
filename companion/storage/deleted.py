"""Recently deleted: games, their replaced versions, and tables. Each can be put back, or erased."""

import secrets
from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta

from companion.engine.values import Value
from companion.formats.lineage import Lineage
from companion.storage import copies, dead_links, groups, lineages, people, requests, writes
from companion.storage.database import Database, Transaction
from companion.storage.groups import GROUP_OF, TABLES_OF
from companion.storage.people import PLAYED
from companion.storage.rows import from_day, from_json, to_json

KEPT_FOR = timedelta(days=30)

#: The columns of `games` in which two versions of a game can differ.
_VERSIONED = """kind, rules, options, began_with, note, started, finished, dated, day_only,
    evening, ending"""


class DeletedGame(Value):
    id: int
    kind: str
    evening: date
    note: str
    #: It is an earlier version of a game.
    replaced: bool
    finished: bool
    #: Each name, with its total and rank; the best first.
    players: tuple[tuple[str, int | None, int | None], ...]


def games(db: Database, table_id: int, skip: int, most: int) -> list[DeletedGame]:
    """Of the table's group, the latest first."""
    rows = db.read(
        f"""SELECT id, kind, evening, note, version_of IS NOT NULL, finished IS NOT NULL
        FROM games WHERE table_id IN {TABLES_OF} AND deleted > ?
        ORDER BY deleted DESC, id DESC LIMIT ? OFFSET ?""",
        *(table_id, _expiry(), most, skip),
    )
    seats = """SELECT name, total, rank FROM seats JOIN people ON id = person_id
        WHERE game_id = ? ORDER BY rank NULLS LAST, seat"""
    return [
        DeletedGame(id, kind, from_day(day), note, replaced, finished, tuple(db.read(seats, id)))
        for id, kind, day, note, replaced, finished in rows
    ]


def game_ids(db: Database, table_id: int, until: datetime | None = None) -> list[int]:
    sql = f"SELECT id FROM games WHERE table_id IN {TABLES_OF} AND deleted <= ?"
    return [id for (id,) in db.read(sql, table_id, (until or datetime.max).isoformat())]


def expired(db: Database) -> tuple[list[int], list[int]]:
    """The ids of the games, and of the tables, whose time is up."""
    games = db.read("SELECT id FROM games WHERE deleted <= ?", _expiry())
    tables = db.read("SELECT id FROM tables WHERE deleted <= ? AND NOT erased", _expiry())
    return [id for (id,) in games], [id for (id,) in tables]


def delete_game(tx: Transaction, game_id: int) -> None:
    """If it is in play, its table is left with none."""
    tx.execute("UPDATE games SET deleted = ? WHERE id = ?", (_now(), game_id))
    tx.execute("UPDATE tables SET game_id = NULL WHERE game_id = ?", (game_id,))
    tx.execute("UPDATE tables SET game_before = NULL WHERE game_before = ?", (game_id,))


def note_version_here(tx: Transaction, game_id: int, lineage: Lineage) -> None:
    """Another copy changed the game before deleting it, and those changes have not come."""
    sql = "UPDATE games SET lineage_here = coalesce(lineage_here, ?) WHERE id = ?"
    tx.execute(sql, (to_json(lineage), game_id))


def set_aside(tx: Transaction, game_id: int) -> None:
    """As a replaced version. The game keeps its id, and is left to be filled with another."""
    version = tx.execute(
        f"""INSERT INTO games (table_id, uid, version_of, deleted, {_VERSIONED})
        SELECT table_id, uid, id, ?, {_VERSIONED} FROM games WHERE id = ?""",
        (_now(), game_id),
    ).lastrowid
    _move(tx, game_id, version or 0)
    tx.execute("UPDATE games SET rewrites = rewrites + 1 WHERE id = ?", (game_id,))
    tx.execute("UPDATE tables SET game_before = NULL WHERE game_id = ?", (game_id,))


def put_back_game(tx: Transaction, id: int) -> int:
    """A replaced version changes places with the present one. Gives the game's id."""
    [(version_of,)] = tx.execute("SELECT version_of FROM games WHERE id = ?", (id,))
    game_id: int = version_of or id
    if version_of:
        set_aside(tx, game_id)
        sql = f"""UPDATE games SET ({_VERSIONED}) = (SELECT {_VERSIONED} FROM games WHERE id = ?)
            WHERE id = ?"""
        tx.execute(sql, (id, game_id))
        _move(tx, id, game_id)
        writes.drop_games(tx, [id])
    # What is put back must not pass for newer than changes that it lacks.
    tx.execute(
        """UPDATE games SET deleted = NULL, lineage_here = NULL,
        lineage = coalesce(json_set(lineage_here, ?, 1), lineage) WHERE id = ?""",
        (f'$."{secrets.token_hex(8)}"', game_id),
    )
    lineages.game_changed(tx, game_id)
    # An unfinished game goes back on its table, if that is free.
    tx.execute(
        """UPDATE tables SET game_id = ?1 WHERE game_id IS NULL AND deleted IS NULL
        AND id = (SELECT table_id FROM games WHERE id = ?1 AND finished IS NULL)""",
        (game_id,),
    )
    # So that no tap which was made on the other version counts.
    tx.execute(
        """INSERT INTO entries SELECT game_id, version, 'resume', '', NULL, ?, NULL
        FROM tables WHERE game_id = ?""",
        (_now(), game_id),
    )
    return game_id


def erase_games(tx: Transaction, ids: Sequence[int]) -> None:
    """Those of them that are deleted, each with its replaced versions."""
    for id in ids:
        tx.execute(
            f"""INSERT INTO erased_games (group_id, uid, lineage)
            SELECT group_id, games.uid, lineage FROM games JOIN tables ON tables.id = table_id
            WHERE games.id = ? AND games.deleted IS NOT NULL AND version_of IS NULL AND {PLAYED}""",
            (id,),
        )
        tx.execute("DELETE FROM games WHERE id = ? AND deleted IS NOT NULL", (id,))
    people.forget_removed(tx)


def delete_table(tx: Transaction, table_id: int) -> None:
    """A club's games stay in its history."""
    sql = """UPDATE tables SET deleted = ?, game_before = game_id, game_id = NULL
        WHERE id = ? AND deleted IS NULL"""
    tx.execute(sql, (_now(), table_id))


def put_back_table(tx: Transaction, table_id: int, name: str) -> None:
    sql = """UPDATE tables SET deleted = NULL, name = ?, game_id = game_before, game_before = NULL
        WHERE id = ?"""
    tx.execute(sql, (name, table_id))


def erase_table(tx: Transaction, table_id: int) -> None:
    """A family's goes with its people and games. The club's stays as the home of its games."""
    dead_links.note_deleted(tx, table_id)
    requests.forget_table(tx, table_id)
    sql = f"SELECT 1 FROM games, groups WHERE table_id = ? AND groups.id = {GROUP_OF} AND club"
    if tx.execute(sql, (table_id, table_id)).fetchone():
        writes.replace_links(tx, table_id)
        tx.execute("UPDATE tables SET erased = 1, game_before = NULL WHERE id = ?", (table_id,))
        for each in ("replaced_links", "places", "phones"):
            tx.execute(f"DELETE FROM {each} WHERE table_id = ?", (table_id,))
    else:
        tx.execute("DELETE FROM tables WHERE id = ?", (table_id,))
        groups.drop_empty(tx)


def make_version_of(tx: Transaction, kept: int, other: int) -> None:
    """A group has one game twice. The other becomes a replaced version of the one that is kept."""
    delete_game(tx, other)
    [(longest, fixture)] = tx.execute("SELECT longest, fixture FROM games WHERE id = ?", (other,))
    copies.learn_of_game(tx, kept, longest, fixture)
    tx.execute("UPDATE games SET version_of = ?1 WHERE ?2 IN (id, version_of)", (kept, other))
    # Should its log be put back, it will be at the kept one's table.
    sql = "SELECT table_id, (SELECT max(version) FROM entries WHERE game_id = ?) FROM games"
    [(table_id, newest)] = tx.execute(f"{sql} WHERE id = ?", (other, kept))
    writes.raise_version_to(tx, table_id, newest)


def doubles(db: Database) -> list[list[int]]:
    """The ids of games that have one uid in one group."""
    sql = """SELECT json_group_array(games.id) FROM games JOIN tables ON tables.id = table_id
        WHERE version_of IS NULL GROUP BY group_id, games.uid HAVING count(*) > 1"""
    return [sorted(from_json(ids, list[int])) for (ids,) in db.read(sql)]


def _move(tx: Transaction, source: int, target: int) -> None:
    for each in ("seats", "entries", "final_moves"):
        tx.execute(f"UPDATE {each} SET game_id = ? WHERE game_id = ?", (target, source))


def _now() -> str:
    return datetime.now(UTC).isoformat()


def _expiry() -> str:
    return (datetime.now(UTC) - KEPT_FOR).isoformat()
