"""Queries."""

from collections.abc import Sequence
from datetime import datetime

from companion.engine.setup import Face, Setup
from companion.storage.database import Database
from companion.storage.evenings import PLAYED_AT
from companion.storage.groups import GROUP_OF, SEATING
from companion.storage.rows import (
    Beginning,
    Entry,
    GameRow,
    Garbled,
    TableRow,
    TableSummary,
    UnfinishedGame,
    from_day,
    from_json,
    from_time,
)


def table_by_token(db: Database, token: str) -> TableRow | None:
    """A deleted table of the club is found too, as the host can still mend its games."""
    return next(iter(_tables(db, f"token = ? AND (club OR {_KEPT})", token)), None)


def table_by_watch(db: Database, watch: str) -> TableRow | None:
    return next(iter(_tables(db, f"watch = ? AND {_KEPT}", watch)), None)


def table_by_code(db: Database, code: str) -> TableRow | None:
    return next(iter(_tables(db, f"code = ? AND {_KEPT}", code)), None)


def real_tables(db: Database) -> list[TableRow]:
    return _tables(db, f"NOT sample AND {_KEPT} ORDER BY tables.id")


def club_tables(db: Database) -> list[TableRow]:
    return _tables(db, f"club AND {_KEPT} ORDER BY tables.id")


def any_club_table(db: Database) -> TableRow | None:
    """Even a deleted one: the club's history is reached through a table."""
    return next(iter(_tables(db, "club LIMIT 1")), None)


def deleted_tables(db: Database) -> list[TableRow]:
    """Those that can be put back, the latest first."""
    return _tables(db, f"NOT ({_KEPT} OR erased) ORDER BY deleted DESC")


def tables_of_group(db: Database, table_id: int) -> list[TableRow]:
    """This one too, and those that are deleted."""
    return _tables(db, f"group_id = {GROUP_OF} ORDER BY tables.id", table_id)


def table_of_game(db: Database, table_id: int, game_id: int) -> TableRow | None:
    """Where it was played, if that is in this table's group."""
    its_table = "(SELECT table_id FROM games WHERE id = ? AND deleted IS NULL)"
    where = f"group_id = {GROUP_OF} AND tables.id = {its_table}"
    return next(iter(_tables(db, where, table_id, game_id)), None)


def samples(db: Database) -> list[TableRow]:
    return _tables(db, "sample ORDER BY tables.id DESC")


_TABLE = "tables.id, token, code, watch, sample, name, groups.uid, club, deleted IS NOT NULL"
_KEPT = "deleted IS NULL"
_TABLES = "tables JOIN groups ON groups.id = group_id"


def _tables(db: Database, where: str, *values: object) -> list[TableRow]:
    return [
        TableRow(*row) for row in db.read(f"SELECT {_TABLE} FROM {_TABLES} WHERE {where}", *values)
    ]


def versions(db: Database) -> list[tuple[TableRow, int, datetime | None]]:
    """Every real table, with its version and when its game in play was last played.

    A note, as of a rename, is no sign that anyone is at the table.
    """
    rows = db.read(
        f"""SELECT {_TABLE}, tables.version,
        (SELECT at FROM entries WHERE game_id = tables.game_id AND kind != 'note'
        ORDER BY version DESC LIMIT 1)
        FROM {_TABLES} WHERE NOT sample AND {_KEPT} ORDER BY tables.id"""
    )
    return [
        (TableRow(*row), version, at and datetime.fromisoformat(at)) for *row, version, at in rows
    ]


def version_of_group(db: Database, table_id: int) -> int:
    """It differs after a change at any of its tables."""
    sql = f"SELECT total(version) FROM tables WHERE group_id = {GROUP_OF}"
    return int(db.read(sql, table_id)[0][0])


def summary(db: Database, table: TableRow) -> TableSummary:
    [(kind, at, finished)] = db.read(
        """SELECT games.kind, at, finished FROM entries JOIN games ON games.id = game_id
        WHERE game_id = (SELECT game_id FROM tables WHERE id = ?) AND entries.kind != 'note'
        ORDER BY version DESC LIMIT 1""",
        table.id,
    ) or [("", None, None)]
    sql = "SELECT name FROM places JOIN people ON id = person_id WHERE table_id = ? ORDER BY place"
    people = tuple(name for (name,) in db.read(sql, table.id))
    return TableSummary(table, kind, people, at and datetime.fromisoformat(at), bool(finished))


def latest_players(db: Database, table_id: int) -> list[int]:
    """Of the game that began last, which a resumed or an imported one need not be."""
    sql = """SELECT id FROM games WHERE table_id = ? AND deleted IS NULL
        ORDER BY day_only, started DESC, id DESC LIMIT 1"""
    return [person for (game_id,) in db.read(sql, table_id) for person, _ in _seats(db, game_id)]


def seating(db: Database, table_id: int) -> list[int]:
    """The people round the table, clockwise."""
    return [person for (person,) in db.read(SEATING, table_id)]


def people(db: Database, table_id: int) -> dict[int, str]:
    """Everyone of the table's group, by id. Those who sit at this table come first."""
    sql = f"""SELECT id, name FROM people LEFT JOIN places ON person_id = id AND table_id = ?
        WHERE group_id = {GROUP_OF} ORDER BY place IS NULL, place, name COLLATE NOCASE"""
    return dict(db.read(sql, table_id, table_id))


def club_people(db: Database) -> dict[int, str]:
    sql = """SELECT people.id, name FROM people JOIN groups ON groups.id = group_id
        WHERE club ORDER BY name COLLATE NOCASE"""
    return dict(db.read(sql))


def faces(db: Database, table_id: int, kind: str) -> dict[str, Face]:
    sql = "SELECT card, icon, name FROM faces WHERE table_id = ? AND kind = ?"
    return {card: Face(icon, name) for card, icon, name in db.read(sql, table_id, kind)}


def last_options(db: Database, table_id: int, kind: str) -> dict[str, str]:
    """A result that was only added to the history says nothing of how the table plays."""
    sql = """SELECT options FROM games WHERE table_id = ? AND kind = ? AND deleted IS NULL
        ORDER BY day_only, started DESC, id DESC LIMIT 1"""
    try:
        return next((from_json(row[0], dict[str, str]) for row in db.read(sql, table_id, kind)), {})
    except Garbled:
        return {}


def present(db: Database, table_id: int) -> tuple[int, int]:
    """The game in play, or 0 if there is none; and the table's version."""
    sql = "SELECT coalesce(game_id, 0), version FROM tables WHERE id = ?"
    [(game_id, version)] = db.read(sql, table_id) or [(0, 0)]
    return game_id, version


def has_game(db: Database, table_id: int, game_id: int) -> bool:
    sql = "SELECT 1 FROM games WHERE id = ? AND table_id = ? AND deleted IS NULL"
    return bool(db.read(sql, game_id, table_id))


def game_before(db: Database, table_id: int) -> int | None:
    """The game that the one in play took over from, unless only the host may go back to it."""
    sql = """SELECT game_before FROM tables
        JOIN games ON games.id = game_before JOIN groups ON groups.id = group_id
        WHERE tables.id = ? AND NOT (club AND (fixture IS NOT NULL OR brought_in))"""
    return next((game_id for (game_id,) in db.read(sql, table_id)), None)


def game(db: Database, game_id: int) -> GameRow:
    [(table_id, hints, kind, rules, options, uid, match, note, rewrites, in_tournament)] = db.read(
        """SELECT table_id, hints, kind, rules, options, games.uid, match, note, rewrites,
        fixture IS NOT NULL AND (SELECT club FROM groups WHERE id = group_id)
        FROM games JOIN tables ON tables.id = table_id WHERE games.id = ?""",
        game_id,
    )
    sql = f"""SELECT started, finished, evening, {PLAYED_AT}, day_only, brought_in
        FROM games WHERE id = ?"""
    [(started, finished, evening, played_at, day_only, brought_in)] = db.read(sql, game_id)
    sql = """SELECT 1 FROM games
        WHERE table_id = ? AND kind = ? AND id < ? AND finished IS NOT NULL AND deleted IS NULL
        LIMIT 1"""
    finished_before = db.read(sql, table_id, kind, game_id)
    colours = dict(db.read(f"SELECT id, colour FROM people WHERE group_id = {GROUP_OF}", table_id))
    people, options = dict(_seats(db, game_id)), from_json(options, dict[str, str])
    pictures = faces(db, table_id, kind)
    return GameRow(
        id=game_id,
        table_id=table_id,
        kind=kind,
        setup=Setup(tuple(people), options, rules, pictures, bool(hints), people),
        people=tuple(people),
        started=from_time(started),
        finished=finished and from_time(finished),
        evening=from_day(evening),
        played_at=from_time(played_at),
        colours=tuple(colours[person] for person in people),
        uid=uid,
        day_only=day_only,
        match=match,
        first=not finished_before,
        note=note,
        rewrites=rewrites,
        brought_in=bool(brought_in),
        in_tournament=bool(in_tournament),
    )


def beginning(db: Database, game_id: int) -> Beginning | None:
    """None if the game still has the setup that it began with."""
    [(text,)] = db.read("SELECT began_with FROM games WHERE id = ?", game_id)
    return from_json(text, Beginning) if text else None


def first_entry(db: Database, game_id: int) -> Entry:
    if not (found := entries(db, game_id, most=1)):
        raise Garbled("no entries")
    return found[0]


def entries(db: Database, game_id: int, after: int = 0, most: int = -1) -> list[Entry]:
    sql = """SELECT version, kind, text, tap, at, newcomer FROM entries
        WHERE game_id = ? AND version > ? ORDER BY version LIMIT ?"""
    return [
        Entry(version, kind, text, tap, from_time(at), newcomer)
        for version, kind, text, tap, at, newcomer in db.read(sql, game_id, after, most)
    ]


def unfinished(db: Database, table_id: int, but: int) -> list[UnfinishedGame]:
    """The latest ones in which something was entered. A tournament lists its own."""
    rows = db.read(
        f"""SELECT id, kind, started FROM games
        WHERE table_id = ? AND finished IS NULL AND id != ? AND deleted IS NULL
        AND (fixture IS NULL OR NOT (SELECT club FROM groups WHERE id = {GROUP_OF}))
        AND EXISTS (SELECT 1 FROM entries WHERE game_id = games.id AND entries.kind = 'move')
        ORDER BY id DESC LIMIT 20""",
        table_id,
        but,
        table_id,
    )
    return [
        UnfinishedGame(
            game, kind, tuple(name for _, name in _seats(db, game)), datetime.fromisoformat(at)
        )
        for game, kind, at in rows
    ]


def _seats(db: Database, game_id: int) -> Sequence[tuple[int, str]]:
    sql = "SELECT id, name FROM seats JOIN people ON id = person_id WHERE game_id = ? ORDER BY seat"
    return db.read(sql, game_id)
