"""Queries and changes for an import. A *stage* is the hidden table at which its games gather."""

import json
import secrets
from collections.abc import Mapping, Sequence
from datetime import date, datetime

from companion.engine.names import name_key
from companion.engine.outcome import Ending
from companion.engine.setup import Setup
from companion.engine.values import Leaf
from companion.formats.origin import Dated, Origin
from companion.storage import groups, people, writes
from companion.storage.database import Database, Transaction
from companion.storage.evenings import PLAYED_AT
from companion.storage.rows import from_time


class Score(Leaf):
    total: int | None
    rank: int | None
    counts: str


class Incoming(Leaf):
    """A checked record, without the positions that would fill the memory."""

    kind: str
    setup: Setup
    origin: Origin
    #: One move a line.
    moves: str
    length: int
    #: None while it is unfinished.
    ending: Ending | None
    scores: tuple[Score, ...]
    clockwise: tuple[str, ...]


def uids(db: Database, table_id: int) -> set[str]:
    sql = f"SELECT uid FROM games WHERE table_id IN {groups.TABLES_OF}"
    return {uid for (uid,) in db.read(sql, table_id)}


def placings(
    db: Database, table_id: int, uids: Sequence[str]
) -> Sequence[tuple[str, int, str, int | None, int | None]]:
    """A row for each seat of these games: their uid, id and evening, and any total and rank."""
    return db.read(
        f"""SELECT uid, games.id, evening,
        iif(finished IS NULL, NULL, total), iif(finished IS NULL, NULL, rank)
        FROM games JOIN seats ON game_id = games.id
        WHERE table_id IN {groups.TABLES_OF} AND uid IN (SELECT value FROM json_each(?))
        ORDER BY games.id, seat""",
        table_id,
        json.dumps(uids),
    )


def games_dated(db: Database, table_id: int, dated: Dated) -> list[tuple[int, str]]:
    """The id and uid of each game in the table's group whose record has that date."""
    rows = db.read(
        f"""SELECT id, uid, {PLAYED_AT}, day_only FROM games INDEXED BY games_by_evening
        WHERE evening BETWEEN date(?, '-1 day') AND date(?, '+1 day')
        AND table_id IN {groups.TABLES_OF}""",
        *[dated.at.date().isoformat()] * 2,
        table_id,
    )
    same = (row for row in rows if str(Dated(from_time(row[2]), row[3])) == str(dated))
    return [(game_id, uid) for game_id, uid, *_ in same]


def stages(db: Database) -> list[int]:
    return [stage for (stage,) in db.read("SELECT id FROM tables WHERE staged")]


def add_stage(
    tx: Transaction, names: Sequence[str], table_id: int | None
) -> tuple[int, dict[str, int]]:
    """With everyone's id, by `name_key`. Its own group has those who are new to that table's."""
    # As a sample, it is in no list of tables.
    stage = writes.add_table(tx, sample=True)
    tx.execute("UPDATE tables SET staged = 1 WHERE id = ?", (stage,))
    known = writes.person_ids(tx, table_id) if table_id else {}
    # With a place, nobody is forgotten as a stranger before their first game is written.
    writes.seat_people(tx, stage, [known.get(name_key(name), name) for name in names])
    return stage, known | writes.person_ids(tx, stage)


def add_game(
    tx: Transaction,
    stage: int,
    game: Incoming,
    ids: Mapping[str, int],
    dated: Dated,
    evening: date,
) -> int:
    at, setup = dated.at.isoformat(), game.setup
    values = {
        "table_id": stage,
        "kind": game.kind,
        "rules": setup.rules,
        "options": json.dumps(dict(setup.options)),
        "uid": game.origin.id or secrets.token_hex(8),
        "note": game.origin.note,
        "started": at,
        "finished": at if game.ending else None,
        "dated": at if dated.day_only else None,
        "day_only": dated.day_only,
        "evening": evening.isoformat(),
        "ending": (game.ending or Ending.PLAYED_OUT).value,
    }
    sql = f"INSERT INTO games ({', '.join(values)}) VALUES (:{', :'.join(values)})"
    game_id = tx.execute(sql, values).lastrowid or 0
    tx.execute("UPDATE games SET run = id WHERE id = ?", (game_id,))
    tx.executemany(
        "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)",
        [
            (game_id, seat, ids[name_key(name)], score.total, score.rank, score.counts)
            for seat, (name, score) in enumerate(zip(setup.players, game.scores, strict=True))
        ],
    )
    return game_id


def add_moves(
    tx: Transaction, table_id: int, game_id: int, first: int, moves: str, at: datetime
) -> None:
    """In one statement, for with each one this thread has to wait its turn to run Python again."""
    tx.execute(
        "INSERT INTO entries SELECT ?, ? + key, ?, 'move', value, NULL, ? FROM json_each(?)",
        (table_id, first, game_id, at.isoformat(), json.dumps(moves.splitlines())),
    )


def set_tap(tx: Transaction, table_id: int, version: int, tap: str | None) -> None:
    sql = "UPDATE entries SET tap = ? WHERE table_id = ? AND version = ?"
    tx.execute(sql, (tap, table_id, version))


def show(tx: Transaction, stage: int) -> None:
    """As a new table."""
    tx.execute("UPDATE tables SET staged = 0, sample = 0 WHERE id = ?", (stage,))


def hand_over(tx: Transaction, stage: int, table_id: int) -> None:
    """Its games are in the history of that table's group from now on."""
    [(group,)] = tx.execute(f"SELECT {groups.GROUP_OF}", (table_id,))
    known = writes.person_ids(tx, table_id)
    sql = f"SELECT id, name FROM people WHERE group_id = {groups.GROUP_OF} ORDER BY id"
    for person, name in tx.execute(sql, (stage,)).fetchall():
        # Someone of that name may have sat down meanwhile.
        if same := known.get(name_key(name)):
            tx.execute("UPDATE seats SET person_id = ? WHERE person_id = ?", (same, person))
        else:
            people.bring_in(tx, group, person, name)
    sql = "UPDATE tables SET group_id = ?, bound_for = ? WHERE id = ?"
    tx.execute(sql, (group, table_id, stage))
    groups.drop_empty(tx)


def clear_some(tx: Transaction, stage: int) -> bool:
    """Moves a few of its games to their table, or deletes them if it was never handed over.

    Once it has none, the stage is deleted. True if there is more to do.
    """
    found = tx.execute("SELECT bound_for FROM tables WHERE id = ? AND staged", (stage,)).fetchone()
    if not found:
        return False
    some = "id IN (SELECT id FROM games WHERE table_id = ? LIMIT ?)"
    if found[0]:
        done = tx.execute(f"UPDATE games SET table_id = ? WHERE {some}", (found[0], stage, 200))
    else:
        done = tx.execute(f"DELETE FROM games WHERE {some}", (stage, 10))
    if done.rowcount:
        return True
    tx.execute("DELETE FROM tables WHERE id = ?", (stage,))
    groups.drop_empty(tx)
    return False
