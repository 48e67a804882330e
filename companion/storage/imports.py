"""Queries and changes for an import."""

import json
import secrets
from collections.abc import Mapping, Sequence
from datetime import date, datetime

from companion.engine.names import name_key
from companion.engine.outcome import Ending
from companion.engine.setup import Setup, Who
from companion.engine.values import Leaf
from companion.formats.origin import Dated, Origin
from companion.storage import groups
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
    clockwise: tuple[Who, ...]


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


def add_game(
    tx: Transaction,
    table_id: int,
    game: Incoming,
    ids: Mapping[str, int],
    dated: Dated,
    evening: date,
) -> int:
    at, setup = dated.at.isoformat(), game.setup
    values = {
        "table_id": table_id,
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


def add_moves(tx: Transaction, game_id: int, first: int, moves: str, at: datetime) -> None:
    """In one statement, for with each one this thread has to wait its turn to run Python again."""
    tx.execute(
        "INSERT INTO entries SELECT ?, ? + key, 'move', value, NULL, ?, NULL FROM json_each(?)",
        (game_id, first, at.isoformat(), json.dumps(moves.splitlines())),
    )
