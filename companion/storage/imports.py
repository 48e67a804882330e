"""Storing many games at once, in commits so short that no other table waits for them.

They gather at a *stage*: a hidden table. One last commit shows them all, or none is ever seen.
"""

import json
import secrets
from collections.abc import Mapping, Sequence
from datetime import date, datetime

from companion.engine.names import name_key
from companion.engine.outcome import Ending
from companion.engine.setup import Setup
from companion.engine.values import Value
from companion.formats.origin import Dated, Origin
from companion.storage import groups, writes
from companion.storage.database import Database
from companion.storage.evenings import PLAYED_AT
from companion.storage.rows import from_time
from companion.storage.writes import Transaction


class Score(Value):
    total: int | None
    rank: int | None
    counts: str


class Incoming(Value):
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


def placings(db: Database, table_id: int) -> Sequence[tuple[str, int, int | None, int | None]]:
    """For each seat of the group's games: the game's uid and id, and any final total and rank."""
    return db.read(
        f"""SELECT uid, games.id,
        iif(finished IS NULL, NULL, total), iif(finished IS NULL, NULL, rank)
        FROM games JOIN seats ON game_id = games.id
        WHERE table_id IN {groups.TABLES_OF} ORDER BY games.id, seat""",
        table_id,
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


def add_stage(tx: Transaction, names: Sequence[str]) -> tuple[int, dict[str, int]]:
    """With its people's ids, by `name_key`. As a sample, it is in no list of tables."""
    stage = writes.add_table(tx, sample=True)
    tx.execute("UPDATE tables SET staged = 1 WHERE id = ?", (stage,))
    writes.identify(tx, stage, names)
    return stage, writes.person_ids(tx, stage)


def reserve_versions(tx: Transaction, table_id: int, count: int) -> int:
    """The first of them. Play goes on above the last."""
    first = writes.next_version(tx, table_id)
    writes.raise_version(tx, table_id, first + count)
    return first


def add_game(
    tx: Transaction,
    stage: int,
    game: Incoming,
    people: Mapping[str, int],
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
            (game_id, seat, people[name_key(name)], score.total, score.rank, score.counts)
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


def show(tx: Transaction, stage: int) -> None:
    """As a new table."""
    tx.execute("UPDATE tables SET staged = 0, sample = 0 WHERE id = ?", (stage,))


def move(tx: Transaction, stage: int, table_id: int, names: Sequence[str]) -> None:
    """Into another table's history. The stage is left empty."""
    writes.identify(tx, table_id, names)
    known = writes.person_ids(tx, table_id)
    tx.executemany(
        "UPDATE seats SET person_id = ? WHERE person_id = ?",
        [(known[key], person) for key, person in writes.person_ids(tx, stage).items()],
    )
    tx.execute("UPDATE games SET table_id = ? WHERE table_id = ?", (table_id, stage))


def clear_some(tx: Transaction, stage: int) -> bool:
    """Deletes a few of a stage's games, or the stage once it has none. True if there is more."""
    if not tx.execute("SELECT 1 FROM tables WHERE id = ? AND staged", (stage,)).fetchall():
        return False
    sql = "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE table_id = ? LIMIT 10)"
    if tx.execute(sql, (stage,)).rowcount:
        return True
    tx.execute("DELETE FROM tables WHERE id = ?", (stage,))
    groups.drop_empty(tx)
    return False
