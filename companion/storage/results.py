"""Finished games' results, kept beside the logs so that nothing is replayed to add them up."""

import json
from dataclasses import dataclass
from datetime import datetime

from companion.engine.outcome import Outcome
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


def tally(db: Database, game_id: int) -> Tally:
    """Over a game and all that are linked to it by rematches, which keep their seats."""
    rows = db.read(
        """SELECT seat, sum(rank IS 1) AS wins, coalesce(sum(total), 0) AS points, count(*)
        FROM games AS this JOIN games ON games.run = this.run JOIN seats ON game_id = games.id
        WHERE this.id = ? AND games.finished IS NOT NULL
        GROUP BY seat ORDER BY wins DESC, points DESC, seat""",
        game_id,
    )
    return Tally(rows[0][3] if rows else 0, tuple(TallyLine(*row[:3]) for row in rows))
