"""Finished games' results, kept beside the logs so that nothing is replayed to add them up."""

import json
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime
from functools import lru_cache
from itertools import chain, groupby

from companion.engine.outcome import Ending, Winning
from companion.engine.position import Position
from companion.engine.results import PAUSE, GameResult, Result
from companion.engine.values import Value
from companion.storage import evenings
from companion.storage.database import Database, Transaction, in_batches
from companion.storage.groups import TABLES_OF
from companion.storage.people import LISTED


class TallyLine(Value):
    person: int
    name: str
    wins: int
    #: None for someone who was never scored.
    points: int | None


class Tally(Value):
    games: int
    #: Most wins first.
    lines: tuple[TallyLine, ...]

    def champion(self, match: int) -> TallyLine | None:
        """Whoever has that many wins. If several have, the match goes on."""
        wins = [line.wins for line in self.lines] + [0, 0]
        return self.lines[0] if match and wins[0] >= match and wins[0] > wins[1] else None


NO_TALLY = Tally(0, ())


class Listed(Value):
    """Enough of a game to tell whether a page needs the rest of it."""

    id: int
    evening: date
    has_result: bool


def save(tx: Transaction, game_id: int, position: Position, at: datetime) -> None:
    """In the same transaction as the entry that finished, changed or reopened the game."""
    before = evenings.played_at(tx, game_id)
    _save(tx, game_id, position, at)
    if evenings.played_at(tx, game_id) != before:
        evenings.place(tx, game_id)


def _save(tx: Transaction, game_id: int, position: Position, at: datetime) -> None:
    ending = position.outcome.ending
    if not ending:
        # A game that was only just stopped is being played on. Any other is being corrected.
        tx.execute(
            """UPDATE games SET finished = NULL,
            dated = coalesce(dated, iif(ending = ? OR finished < ?, finished, NULL))
            WHERE id = ?""",
            (Ending.PLAYED_OUT.value, (at - PAUSE).isoformat(), game_id),
        )
        return
    # Never before its start, although the clock may have been put back.
    sql = """UPDATE games SET finished = coalesce(finished, dated, max(started, ?)), ending = ?
        WHERE id = ?"""
    tx.execute(sql, (at.isoformat(), ending.value, game_id))
    tx.executemany(
        "UPDATE seats SET total = ?, rank = ?, counts = ? WHERE game_id = ? AND seat = ?",
        [
            (person.total, person.rank, json.dumps(dict(person.counts)), game_id, seat)
            for seat, person in enumerate(position.by_person)
        ],
    )


def outdated(db: Database) -> list[int]:
    """The games whose results a migration left to be worked out again."""
    return [id for (id,) in db.read("SELECT game_id FROM outdated_results ORDER BY game_id")]


def mark_current(tx: Transaction, game_id: int) -> None:
    tx.execute("DELETE FROM outdated_results WHERE game_id = ?", (game_id,))


def tally(db: Database, game_id: int, winning: Winning, *, as_it_stood: bool) -> Tally:
    """Over a game and all that are linked to it by rematches, or only those that came before."""
    run = """SELECT games.id FROM games AS this JOIN games ON games.run = this.run
        WHERE this.id = ? AND games.finished IS NOT NULL AND games.ending != ?
        AND games.deleted IS NULL AND NOT (? AND games.id > this.id)"""
    values = (game_id, Ending.UNDECIDED.value, as_it_stood)
    rows = db.read(
        f"""SELECT person_id, name, sum(rank IS 1) AS wins, sum(total) AS points
        FROM seats JOIN people ON people.id = person_id WHERE game_id IN ({run})
        AND rank IS NOT NULL
        GROUP BY person_id ORDER BY wins DESC, points IS NULL, points * ? DESC, min(seat)""",
        *values,
        winning.value,
    )
    return Tally(len(db.read(run, *values)), tuple(TallyLine(*row) for row in rows))


def ids_of_group(db: Database, table_id: int) -> list[int]:
    """Every game in which something was entered, at any table of its group, the latest first."""
    return _ids(db, f"games.table_id IN {TABLES_OF} AND {LISTED}", table_id)


def listing(db: Database, table_id: int) -> list[Listed]:
    """The same games as `ids_of_group`, in its order."""
    rows = db.read(
        """SELECT games.id, evening, finished IS NOT NULL AND ending != ?
        FROM json_each(?) AS wanted JOIN games ON games.id = wanted.value ORDER BY wanted.key""",
        Ending.UNDECIDED.value,
        json.dumps(ids_of_group(db, table_id)),
    )
    return [Listed(id, date.fromisoformat(evening), bool(counts)) for id, evening, counts in rows]


def of_person(db: Database, table_id: int, person: int) -> Iterator[GameResult]:
    """Those of the group's games in which they had a seat."""
    theirs = {id for (id,) in db.read("SELECT game_id FROM seats WHERE person_id = ?", person)}
    return with_ids(db, [id for id in ids_of_group(db, table_id) if id in theirs])


def of_evening(db: Database, days: Mapping[int, date]) -> Iterator[GameResult]:
    """The finished games of these tables, each on the evening given for it."""
    pairs = json.dumps({table_id: day.isoformat() for table_id, day in days.items()})
    tonights = """finished IS NOT NULL AND deleted IS NULL
        AND (evening, table_id) IN (SELECT value, CAST(key AS INTEGER) FROM json_each(?1))"""
    # Two groups can each have a copy of one game. The first counts.
    where = f"""{tonights} AND NOT EXISTS (
        SELECT 1 FROM games AS first WHERE first.uid = games.uid AND first.id < games.id
        AND {tonights} AND first.table_id NOT IN (SELECT id FROM tables WHERE group_id = (
            SELECT group_id FROM tables WHERE id = games.table_id)))"""
    return with_ids(db, _ids(db, where, pairs))


def _ids(db: Database, where: str, value: object) -> list[int]:
    sql = f"""SELECT id FROM games WHERE {where}
        ORDER BY evening DESC, coalesce(finished, started) DESC, id DESC"""
    return [game_id for (game_id,) in db.read(sql, value)]


def with_ids(db: Database, ids: Sequence[int]) -> Iterator[GameResult]:
    """In that order. They are read as they are asked for, so one may have been deleted by then."""
    sql = """SELECT games.id, kind, started, finished, ending, evening, note, table_id,
        person_id, name, total, rank, counts
        FROM json_each(?) AS wanted JOIN games ON games.id = wanted.value
        JOIN seats ON game_id = games.id JOIN people ON people.id = person_id
        ORDER BY wanted.key, seat"""
    rows = chain.from_iterable(db.read(sql, json.dumps(some)) for some in in_batches(ids))
    for game, seats in groupby(rows, lambda row: row[:8]):
        game_id, kind, started, finished, ending, evening, note, table_id = game
        players = (
            Result(person, name, total, rank, _counts(counts))
            for *_, person, name, total, rank, counts in seats
        )
        yield GameResult(
            game_id,
            kind,
            datetime.fromisoformat(started),
            finished and datetime.fromisoformat(finished),
            Ending(ending),
            tuple(players),
            date.fromisoformat(evening),
            note,
            table_id,
        )


@lru_cache(maxsize=256)
def _counts(stored: str | None) -> Mapping[str, int]:
    return dict(json.loads(stored or "{}"))
