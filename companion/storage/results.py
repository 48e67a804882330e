"""Finished games' results, kept beside the logs so that nothing is replayed to add them up."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from itertools import groupby

from companion.engine.outcome import Outcome, Winning
from companion.engine.results import GameResult, Result
from companion.storage.database import Database
from companion.storage.writes import Transaction


@dataclass(frozen=True)
class TallyLine:
    seat: int
    wins: int
    points: int


@dataclass(frozen=True)
class Tally:
    games: int
    lines: tuple[TallyLine, ...]


NO_TALLY = Tally(0, ())


def save(tx: Transaction, game_id: int, outcome: Outcome, at: datetime) -> None:
    """In the same transaction as the entry that finished, changed or reopened the game."""
    if not outcome.finished:
        tx.execute("UPDATE games SET finished = NULL WHERE id = ?", (game_id,))
        return
    sql = "UPDATE games SET finished = coalesce(finished, ?) WHERE id = ?"
    tx.execute(sql, (at.isoformat(), game_id))
    tx.executemany(
        "UPDATE seats SET total = ?, rank = ?, counts = ? WHERE game_id = ? AND seat = ?",
        [
            (person.total, person.rank, json.dumps(dict(person.counts)), game_id, seat)
            for seat, person in enumerate(outcome.by_person)
        ],
    )


def tally(db: Database, game_id: int, winning: Winning) -> Tally:
    """Over a game and all that are linked to it by rematches, which keep their seats."""
    rows = db.read(
        """SELECT seat, sum(rank IS 1) AS wins, coalesce(sum(total), 0) AS points, count(*)
        FROM games AS this JOIN games ON games.run = this.run JOIN seats ON game_id = games.id
        WHERE this.id = ? AND games.finished IS NOT NULL
        GROUP BY seat ORDER BY wins DESC, points * ? DESC, seat""",
        game_id,
        winning.value,
    )
    return Tally(rows[0][3] if rows else 0, tuple(TallyLine(*row[:3]) for row in rows))


def of_table(db: Database, table_id: int) -> list[GameResult]:
    """Every game of a table, the latest to finish or start first."""
    rows = db.read(
        """SELECT games.id, kind, started, finished, person_id, name, total, rank, counts
        FROM games JOIN seats ON game_id = games.id JOIN people ON people.id = person_id
        WHERE games.table_id = ? ORDER BY coalesce(finished, started) DESC, games.id DESC, seat""",
        table_id,
    )
    return [
        GameResult(
            game_id,
            kind,
            datetime.fromisoformat(started),
            finished and datetime.fromisoformat(finished),
            tuple(Result(seat[4], seat[5], seat[6], seat[7], _counts(seat[8])) for seat in seats),
        )
        for (game_id, kind, started, finished), seats in groupby(rows, lambda row: row[:4])
    ]


@lru_cache(maxsize=256)
def _counts(stored: str | None) -> Mapping[str, int]:
    return dict(json.loads(stored or "{}"))
