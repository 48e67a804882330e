"""Finished games' results, kept beside the logs so that nothing is replayed to add them up."""

import json
from collections.abc import Iterator, Mapping
from datetime import datetime
from functools import lru_cache
from itertools import groupby

from companion.engine.outcome import Ending, Winning
from companion.engine.position import Position
from companion.engine.results import GameResult, Result
from companion.engine.values import Value
from companion.storage.database import Database
from companion.storage.writes import Transaction


class TallyLine(Value):
    person: int
    name: str
    wins: int
    #: None for someone who was never scored.
    points: int | None


class Tally(Value):
    games: int
    lines: tuple[TallyLine, ...]


NO_TALLY = Tally(0, ())


def save(tx: Transaction, game_id: int, position: Position, at: datetime) -> None:
    """In the same transaction as the entry that finished, changed or reopened the game."""
    ending = position.outcome.ending
    if not ending:
        tx.execute("UPDATE games SET finished = NULL WHERE id = ?", (game_id,))
        return
    sql = "UPDATE games SET finished = coalesce(finished, ?), ending = ? WHERE id = ?"
    tx.execute(sql, (at.isoformat(), ending.value, game_id))
    tx.executemany(
        "UPDATE seats SET total = ?, rank = ?, counts = ? WHERE game_id = ? AND seat = ?",
        [
            (person.total, person.rank, json.dumps(dict(person.counts)), game_id, seat)
            for seat, person in enumerate(position.by_person)
        ],
    )


def outdated(db: Database) -> list[tuple[int, int]]:
    """The table and the game of each result that a migration left to be worked out again."""
    return list(db.read("SELECT table_id, id FROM outdated_results JOIN games ON id = game_id"))


def mark_current(tx: Transaction, game_id: int) -> None:
    tx.execute("DELETE FROM outdated_results WHERE game_id = ?", (game_id,))


def tally(db: Database, game_id: int, winning: Winning) -> Tally:
    """Over a game and all that are linked to it by rematches."""
    run = """SELECT games.id FROM games AS this JOIN games ON games.run = this.run
        WHERE this.id = ? AND games.finished IS NOT NULL AND games.ending != ?"""
    values = (game_id, Ending.UNDECIDED.value)
    rows = db.read(
        f"""SELECT person_id, name, sum(rank IS 1) AS wins, sum(total) AS points
        FROM seats JOIN people ON people.id = person_id WHERE game_id IN ({run})
        GROUP BY person_id ORDER BY wins DESC, points IS NULL, points * ? DESC, min(seat)""",
        *values,
        winning.value,
    )
    return Tally(len(db.read(run, *values)), tuple(TallyLine(*row) for row in rows))


def of_table(db: Database, table_id: int) -> Iterator[GameResult]:
    """Every game of a table, the latest to finish or start first."""
    rows = db.read(
        """SELECT games.id, kind, started, finished, ending, person_id, name, total, rank, counts
        FROM games JOIN seats ON game_id = games.id JOIN people ON people.id = person_id
        WHERE games.table_id = ? ORDER BY coalesce(finished, started) DESC, games.id DESC, seat""",
        table_id,
    )
    return (
        GameResult(
            game_id,
            kind,
            datetime.fromisoformat(started),
            finished and datetime.fromisoformat(finished),
            Ending(ending),
            tuple(Result(seat[5], seat[6], seat[7], seat[8], _counts(seat[9])) for seat in seats),
        )
        for (game_id, kind, started, finished, ending), seats in groupby(rows, lambda row: row[:5])
    )


@lru_cache(maxsize=256)
def _counts(stored: str | None) -> Mapping[str, int]:
    return dict(json.loads(stored or "{}"))
