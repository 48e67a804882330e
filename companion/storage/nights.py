"""Tournament nights. Each game keeps its own part in one; only the latest night has rows."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Annotated

from msgspec import Meta

from companion.engine.names import clean_name
from companion.engine.refusals import Refusal
from companion.engine.values import Value, replace
from companion.storage.database import Database, Transaction
from companion.storage.groups import GROUP_OF, TABLES_OF
from companion.storage.rows import from_json, from_time, to_json

MOST_ROUNDS = 20
MOST_ENTRANTS = 200

#: For each round, the ids of the people at each table.
Plan = Sequence[Sequence[Sequence[int]]]

_FIXTURES = f"""SELECT id, fixture FROM games
    WHERE fixture IS NOT NULL AND deleted IS NULL AND table_id IN {TABLES_OF}"""
#: For a query over `games`: the id of its tournament.
_TOURNAMENT = "json_extract(iif(json_valid(fixture), fixture, NULL), '$.tournament')"
#: It has a row if game ?1 belongs to the night that is under way.
_UNDER_WAY = (
    f"nights JOIN games ON nights.uid = {_TOURNAMENT} WHERE games.id = ?1 AND ended IS NULL"
)


class Fixture(Value):
    """A game's part in a tournament. It travels in history files, so it may be anything."""

    #: Its lasting id.
    tournament: Annotated[str, Meta(pattern=r"^[0-9a-z]{1,32}$")]
    name: str
    #: Both count from 1.
    round: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]
    table: Annotated[int, Meta(ge=1, le=MOST_ENTRANTS)]
    #: This is the leaders' table.
    final: bool = False


class Terms(Value):
    """What the host settles before anyone signs in."""

    name: str
    kind: str
    options: dict[str, str]
    rounds: int
    #: The most people at one table.
    seats: int
    #: In the last round, the leaders sit together.
    final: bool


class NightRow(Value):
    uid: str
    #: Of the link at which people sign in.
    token: str
    terms: Terms
    plan: Plan
    #: The tables' tokens when the round was seated. No phone is led to a newer one.
    links: frozenset[str]
    ended: datetime | None


class Entrant(Value):
    person: int
    name: str
    phone: str | None
    #: They get no seat in the next round.
    away: bool


class NightFull(Refusal):
    most: int


def latest(db: Database) -> NightRow | None:
    sql = "SELECT uid, token, terms, plan, links, ended FROM nights"
    for uid, token, terms, plan, links, ended in db.read(sql):
        return NightRow(
            uid,
            token,
            from_json(terms, Terms),
            from_json(plan, Plan),
            from_json(links, frozenset[str]),
            ended and from_time(ended),
        )
    return None


def begin(tx: Transaction, club_table: int, terms: Terms) -> None:
    """In place of the night before."""
    forget(tx)
    tx.execute(
        f"INSERT INTO nights (group_id, uid, token, terms) VALUES ({GROUP_OF}, ?, ?, ?)",
        (club_table, secrets.token_hex(8), secrets.token_urlsafe(16), to_json(terms)),
    )


def forget(tx: Transaction) -> None:
    tx.execute("DELETE FROM nights")


def set_terms(tx: Transaction, terms: Terms) -> None:
    """A plan that was made for the old ones goes."""
    tx.execute("UPDATE nights SET terms = ?, plan = '[]'", (to_json(terms),))


def note_links(tx: Transaction) -> None:
    tx.execute(
        """UPDATE nights SET links = (
        SELECT json_group_array(tables.token) FROM tables WHERE group_id = nights.group_id)"""
    )


def set_plan(tx: Transaction, plan: Plan) -> None:
    tx.execute("UPDATE nights SET plan = ?", (to_json(plan),))


def set_ended(tx: Transaction, at: datetime | None) -> None:
    tx.execute("UPDATE nights SET ended = ?", (at and at.isoformat(),))


def entrants(db: Database) -> tuple[Entrant, ...]:
    """In the order of their coming."""
    rows = db.read(
        """SELECT person_id, name, phone, away FROM entrants
        JOIN people ON people.id = person_id ORDER BY entrants.id"""
    )
    return tuple(Entrant(person, name, phone, bool(away)) for person, name, phone, away in rows)


def sign_in(tx: Transaction, person: int, phone: str | None) -> None:
    """With no phone, they keep the one that they had."""
    tx.execute("UPDATE entrants SET phone = NULL WHERE phone = ?", (phone,))
    tx.execute(
        """INSERT INTO entrants (group_id, person_id, phone) SELECT group_id, ?1, ?2 FROM nights
        WHERE true ON CONFLICT (person_id) DO UPDATE
        SET phone = coalesce(?2, phone), away = 0, came_to = NULL""",
        (person, phone),
    )
    _check_room_for(tx, person)


def _check_room_for(tx: Transaction, person: int) -> None:
    """After the write, which a refusal takes back. So only one table gets the last place."""
    sql = "SELECT person_id FROM entrants ORDER BY id LIMIT -1 OFFSET ?"
    if (person,) in tx.execute(sql, (MOST_ENTRANTS,)):
        raise NightFull(MOST_ENTRANTS)


def set_away(tx: Transaction, person: int, away: bool) -> None:
    tx.execute("UPDATE entrants SET away = ? WHERE person_id = ?", (away, person))


def came(tx: Transaction, game_id: int, person: int) -> None:
    """To the table of one of the night's games, so they are in the next round."""
    tx.execute(
        f"""INSERT INTO entrants (group_id, person_id, came_to)
        SELECT group_id, ?2, ?1 FROM {_UNDER_WAY} ON CONFLICT (person_id) DO UPDATE SET away = 0""",
        (game_id, person),
    )
    _check_room_for(tx, person)


def went(tx: Transaction, game_id: int, person: int) -> None:
    """From that table. With no seat there they were never playing, so `came` is taken back.

    Someone whom Undo sends back to the waiting list keeps their place in the night.
    """
    seat = "SELECT 1 FROM seats WHERE game_id = ? AND person_id = ?"
    if tx.execute(seat, (game_id, person)).fetchone():
        sql = f"""UPDATE entrants SET away = 1
            WHERE person_id = ?2 AND EXISTS (SELECT 1 FROM {_UNDER_WAY})"""
    else:
        sql = """DELETE FROM entrants WHERE came_to = ?1 AND person_id = ?2
            AND person_id NOT IN (SELECT person_id FROM waiting WHERE game_id = ?1)"""
    tx.execute(sql, (game_id, person))


def merge_entrants(tx: Transaction, gone: int, kept: int) -> None:
    """They are here if either was, and then keep the phone of the one who was."""
    sql = """SELECT id, group_id, phone, away FROM entrants WHERE person_id IN (?1, ?2)
        ORDER BY away, person_id = ?1"""
    if rows := tx.execute(sql, (gone, kept)).fetchall():
        ids, groups, phones, away = zip(*rows, strict=True)
        tx.execute("DELETE FROM entrants WHERE person_id IN (?, ?)", (gone, kept))
        tx.execute(
            "INSERT INTO entrants (id, group_id, person_id, phone, away) VALUES (?, ?, ?, ?, ?)",
            (min(ids), groups[0], kept, next(filter(None, phones), None), all(away)),
        )


def sits_elsewhere(db: Database, table_id: int, game_id: int, person: int) -> bool:
    """In another game of that one's round."""
    sql = f"{_FIXTURES} AND (id = ? OR id IN (SELECT game_id FROM seats WHERE person_id = ?))"
    theirs = dict(_readable(db.read(sql, table_id, game_id, person)))
    own = theirs.pop(game_id, None)
    rounds = {(each.tournament, each.round) for each in theirs.values()}
    return own is not None and (own.tournament, own.round) in rounds


def fixtures(db: Database, table_id: int) -> dict[int, Fixture]:
    """By game, in that table's group."""
    return dict(_readable(db.read(_FIXTURES, table_id)))


def fixtures_of(db: Database, table_id: int, tournament: str) -> dict[int, Fixture]:
    return dict(_readable(db.read(f"{_FIXTURES} AND {_TOURNAMENT} = ?", table_id, tournament)))


def _readable(rows: Iterable[tuple[int, str]]) -> Iterator[tuple[int, Fixture]]:
    """A game whose fixture makes no sense is an ordinary game."""
    for game_id, text in rows:
        with suppress(Refusal):
            fixture = from_json(text, Fixture)
            yield game_id, replace(fixture, name=clean_name(fixture.name))


def put_in_play(tx: Transaction, table_id: int, game_id: int, fixture: Fixture) -> None:
    """For new people: there is no way back to the game before, and no phone has a duty."""
    tx.execute("UPDATE games SET fixture = ? WHERE id = ?", (to_json(fixture), game_id))
    sql = "UPDATE tables SET game_id = ?, game_before = NULL WHERE id = ?"
    tx.execute(sql, (game_id, table_id))
    tx.execute("DELETE FROM phones WHERE table_id = ?", (table_id,))


def clear_tables(tx: Transaction, game_ids: Iterable[int]) -> None:
    """Those that have one of these games in play are left with none."""
    sql = "UPDATE tables SET game_id = NULL, game_before = NULL WHERE game_id = ?"
    tx.executemany(sql, [(each,) for each in game_ids])
