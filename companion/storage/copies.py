"""Games and people as they travel between copies of a history."""

import json
import secrets
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, tzinfo
from functools import lru_cache

from companion.engine.evenings import evening_of
from companion.engine.outcome import Ending
from companion.engine.position import Position
from companion.engine.setup import Setup
from companion.engine.values import Leaf, Value
from companion.formats.lineage import Lineage
from companion.formats.origin import Dated, Origin
from companion.storage import lineages, reads, writes
from companion.storage.database import Database, Transaction, in_batches
from companion.storage.evenings import PLAYED_AT
from companion.storage.groups import GROUP_OF, TABLES_OF
from companion.storage.people import PLAYED
from companion.storage.rows import from_day, from_json, from_time, to_json


class Score(Leaf):
    total: int | None
    rank: int | None
    counts: str


class GameCopy(Leaf):
    """A game without its positions, which would fill the memory."""

    kind: str
    #: With names in its seats.
    setup: Setup
    origin: Origin
    #: One move a line.
    moves: str
    #: None while it is unfinished.
    ending: Ending | None
    scores: tuple[Score, ...]
    fixture: str = ""
    #: The most moves that it is known to have had.
    longest: int = 0

    @property
    def length(self) -> int:
        return self.moves.count("\n") + bool(self.moves)

    @property
    def winners(self) -> list[str]:
        seats = zip(self.setup.players, self.scores, strict=True)
        return [name for name, score in seats if self.ending and score.rank == 1]

    @property
    def was_longer(self) -> bool:
        return self.longest > self.length


class Person(Value, eq=False):
    id: int
    name: str
    uids: tuple[str, ...]
    renames: Lineage


class StoredGame(Value):
    id: int
    lineage: Lineage
    people: tuple[Person, ...]
    #: With no moves, unless it is `whole`: only those of a finished game are kept ready.
    copy: GameCopy
    whole: bool


class Held(Value, eq=False):
    """What a group knows of a game, in brief."""

    #: In `games`; or if it is erased, in `erased_games`.
    id: int
    uid: str
    lineage: Lineage
    people: tuple[int, ...]
    #: As its record has it.
    date: str
    #: Deleted, or erased too.
    gone: bool
    erased: bool
    #: Something was entered in it, so other copies may know it.
    played: bool


def keep_moves(tx: Transaction, game_id: int, position: Position) -> None:
    """Whenever a game finishes, changes when it is finished, or is opened again."""
    tx.execute("DELETE FROM final_moves WHERE game_id = ?", (game_id,))
    if position.state.finished:
        _keep_moves(tx, game_id, position.setup, "\n".join(position.lines))


def people(db: Database, table_id: int) -> list[Person]:
    sql = f"SELECT id, name, uids, renames FROM people WHERE group_id = {GROUP_OF} ORDER BY id"
    return [_person(*row) for row in db.read(sql, table_id)]


def held(db: Database, table_id: int) -> list[Held]:
    """Every game of the table's group, and every one that it has erased."""
    games = db.read(
        f"""SELECT id, uid, lineage, {PLAYED_AT}, day_only,
        deleted IS NOT NULL, {PLAYED},
        (SELECT json_group_array(person_id) FROM (
            SELECT person_id FROM seats WHERE game_id = games.id ORDER BY seat))
        FROM games WHERE table_id IN {TABLES_OF} AND version_of IS NULL ORDER BY id""",
        table_id,
    )
    sql = f"SELECT id, uid, lineage FROM erased_games WHERE group_id = {GROUP_OF} ORDER BY id"
    return [
        Held(
            id=id,
            uid=uid,
            lineage=lineages.read(lineage),
            people=from_json(seated, tuple[int, ...]),
            date=str(Dated(from_time(at), day_only)),
            gone=gone,
            erased=False,
            played=played,
        )
        for id, uid, lineage, at, day_only, gone, played, seated in games
    ] + [
        Held(id, uid, lineages.read(lineage), (), "", gone=True, erased=True, played=True)
        for id, uid, lineage in db.read(sql, table_id)
    ]


def stored(db: Database, ids: Sequence[int]) -> Iterator[StoredGame]:
    """In that order. Each is read in one statement, so its lineage is that of its moves."""
    sql = f"""SELECT games.id, lineage, kind, rules, table_id, uid, {PLAYED_AT}, day_only, evening,
        note, fixture, longest, iif(finished IS NULL, NULL, ending), final_moves.options, moves,
        (SELECT json_group_array(json_array(id, name, uids, renames, total, rank)) FROM (
            SELECT * FROM seats JOIN people ON people.id = person_id
            WHERE game_id = games.id ORDER BY seat))
        FROM json_each(?) AS wanted JOIN games ON games.id = wanted.value
        LEFT JOIN final_moves ON game_id = games.id ORDER BY wanted.key"""
    faces = lru_cache(lambda table_id, kind: reads.faces(db, table_id, kind))
    person = lru_cache(None)(_person)
    for some in in_batches(ids):
        for id, lineage, kind, rules, table_id, uid, *rest in db.read(sql, json.dumps(some)):
            at, day_only, evening, note, fixture, longest, ending, options, moves, seats = rest
            seats = json.loads(seats)
            seated = tuple(person(*seat[:4]) for seat in seats)
            names, options = tuple(each.name for each in seated), json.loads(options or "{}")
            copy = GameCopy(
                kind=kind,
                setup=Setup(names, options, rules, faces(table_id, kind)),
                origin=Origin(uid, Dated(from_time(at), day_only, from_day(evening)), note),
                moves=moves or "",
                ending=ending and Ending(ending),
                scores=tuple(Score(total, rank, "") for *_, total, rank in seats),
                fixture=fixture or "",
                longest=longest,
            )
            yield StoredGame(id, lineages.read(lineage), seated, copy, whole=moves is not None)


def add_blank_game(tx: Transaction, table_id: int, uid: str | None) -> int:
    """For `fill_game`."""
    sql = """INSERT INTO games (table_id, uid, kind, rules, options, started)
        VALUES (?, ?, '', 0, '', '')"""
    game_id = tx.execute(sql, (table_id, uid or secrets.token_hex(8))).lastrowid or 0
    tx.execute("UPDATE games SET run = id WHERE id = ?", (game_id,))
    return game_id


def fill_game(
    tx: Transaction, game_id: int, game: GameCopy, seated: Sequence[int], zone: tzinfo | None
) -> None:
    """Into a row that has no seats and no entries. Its log begins at its table's version."""
    now = datetime.now(UTC)
    dated = game.origin.date or Dated(now)
    at = dated.at.isoformat()
    values = {
        "kind": game.kind,
        "rules": game.setup.rules,
        "options": json.dumps(dict(game.setup.options)),
        "began_with": None,
        "note": game.origin.note,
        "started": at,
        "finished": at if game.ending else None,
        "dated": at if dated.day_only else None,
        "day_only": dated.day_only,
        "evening": (dated.evening or evening_of(dated.at, zone)).isoformat(),
        "ending": (game.ending or Ending.PLAYED_OUT).value,
        "lineage_here": None,
        "deleted": None,
    }
    columns = ", ".join(f"{name} = :{name}" for name in values)
    tx.execute(f"UPDATE games SET {columns} WHERE id = :id", values | {"id": game_id})
    tx.executemany(
        "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)",
        [
            (game_id, seat, person, score.total, score.rank, score.counts)
            for seat, (person, score) in enumerate(zip(seated, game.scores, strict=True))
        ],
    )
    # In one statement, for with each one this thread has to wait its turn to run Python again.
    tx.execute(
        """INSERT INTO entries
        SELECT ?1, version + key, iif(key, 'move', 'start'), value, NULL, ?2, NULL
        FROM json_each(?3), tables WHERE tables.id = (SELECT table_id FROM games WHERE id = ?1)""",
        (game_id, now.isoformat(), to_json(["", *game.moves.splitlines()])),
    )
    if game.ending:
        _keep_moves(tx, game_id, game.setup, game.moves)


def learn_of_game(tx: Transaction, game_id: int, longest: int, fixture: str | None) -> None:
    """What another copy knows beside the record. It holds whichever version is kept."""
    sql = "UPDATE games SET longest = max(longest, ?), fixture = coalesce(fixture, ?) WHERE id = ?"
    tx.execute(sql, (longest, fixture or None, game_id))


def catch_up_versions(tx: Transaction, table_id: int) -> None:
    """After `fill_game`: no table of the group is behind the entries of its games."""
    newest = f"""SELECT table_id, max((SELECT max(version) FROM entries WHERE game_id = games.id))
        FROM games WHERE table_id IN {TABLES_OF} GROUP BY table_id"""
    for each, version in tx.execute(newest, (table_id,)).fetchall():
        writes.raise_version_to(tx, each, version)


def add_erased(tx: Transaction, table_id: int, uid: str, lineage: Lineage, changed: bool) -> None:
    """If it is `changed`, other copies will take it for newer than that lineage."""
    lineage = {**lineage, secrets.token_hex(8): 1} if changed else lineage
    sql = f"INSERT INTO erased_games (group_id, uid, lineage) VALUES ({GROUP_OF}, ?, ?)"
    tx.execute(sql, (table_id, uid, to_json(lineage)))


def remove_erased(tx: Transaction, id: int) -> None:
    tx.execute("DELETE FROM erased_games WHERE id = ?", (id,))


def set_person(tx: Transaction, person: Person) -> None:
    tx.execute(
        "UPDATE people SET name = ?, uids = ?, renames = ? WHERE id = ?",
        (person.name, " ".join(person.uids), to_json(person.renames), person.id),
    )


def _person(id: int, name: str, uids: str, renames: str) -> Person:
    return Person(id, name, tuple(uids.split()), lineages.read(renames))


def _keep_moves(tx: Transaction, game_id: int, setup: Setup, moves: str) -> None:
    options = json.dumps(dict(setup.options))
    tx.execute("INSERT INTO final_moves VALUES (?, ?, ?)", (game_id, options, moves))
