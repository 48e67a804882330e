"""Changes. Each is part of a transaction that the caller holds."""

import json
import secrets
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime

from companion.engine.names import name_key
from companion.engine.setup import Face, Setup, Who
from companion.formats.origin import Dated
from companion.storage import dead_links, evenings, groups, lineages
from companion.storage.database import Transaction
from companion.storage.rows import Beginning, Entry, to_json

# No vowels, so no words; nothing that is misread, such as 0 and O or 5 and S.
CODE_LETTERS = "CDFGHJKMNPQRTVWXY34679"
CODE_LENGTH = 6


def add_table(tx: Transaction, sample: bool = False, name: str = "", club: bool = False) -> int:
    values = (*_new_links(tx), secrets.token_hex(6), sample, name, groups.for_new_table(tx, club))
    sql = """INSERT INTO tables (token, code, watch, uid, sample, name, group_id)
        VALUES (?, ?, ?, ?, ?, ?, ?)"""
    return tx.execute(sql, values).lastrowid or 0


def token_of(tx: Transaction, table_id: int) -> str:
    [(token,)] = tx.execute("SELECT token FROM tables WHERE id = ?", (table_id,))
    return str(token)


def replace_links(tx: Transaction, table_id: int) -> str:
    """Gives the new token."""
    dead_links.note_replaced(tx, table_id)
    sql = "UPDATE tables SET token = ?, code = ?, watch = ? WHERE id = ?"
    tx.execute(sql, (*_new_links(tx), table_id))
    return token_of(tx, table_id)


def raise_versions(tx: Transaction, table_ids: Iterable[int]) -> None:
    """Each by one. The first entry that is then appended has that version."""
    sql = "UPDATE tables SET version = version + 1 WHERE id = ?"
    tx.executemany(sql, [(each,) for each in table_ids])


def raise_version_to(tx: Transaction, table_id: int, version: int) -> None:
    sql = "UPDATE tables SET version = ?1 WHERE id = ?2 AND version < ?1"
    tx.execute(sql, (version, table_id))


def put_in_play(tx: Transaction, table_id: int, game_id: int) -> None:
    sql = "UPDATE tables SET game_before = game_id, game_id = ? WHERE id = ?"
    tx.execute(sql, (game_id, table_id))


def drop_games(tx: Transaction, game_ids: Iterable[int]) -> None:
    """For good, and with no trace. What a person deletes goes to `deleted.delete_game`."""
    tx.executemany("DELETE FROM games WHERE id = ?", zip(game_ids))


def mark_brought_in(tx: Transaction, game_id: int) -> None:
    tx.execute("UPDATE games SET brought_in = 1 WHERE id = ?", (game_id,))


def seat_people(tx: Transaction, table_id: int, clockwise: Sequence[Who]) -> None:
    tx.execute("DELETE FROM places WHERE table_id = ?", (table_id,))
    tx.executemany(
        "INSERT OR REPLACE INTO places VALUES (?, ?, ?)",
        [(table_id, each, place) for place, each in enumerate(identify(tx, table_id, clockwise))],
    )


def add_game(
    tx: Transaction,
    table_id: int,
    kind: str,
    setup: Setup,
    started: datetime,
    rematch_of: int | None,
    uid: str | None,
    match: int,
) -> int:
    """Its seats are still to be filled."""
    options = json.dumps(dict(setup.options))
    game_id = tx.execute(
        """INSERT INTO games (table_id, kind, rules, options, started, uid, match)
        VALUES (?, ?, ?, ?, ?, ?, ?)""",
        (
            table_id,
            kind,
            setup.rules,
            options,
            started.isoformat(),
            uid or secrets.token_hex(8),
            match,
        ),
    ).lastrowid
    assert game_id
    tx.execute(
        "UPDATE games SET run = coalesce((SELECT run FROM games WHERE id = ?), id) WHERE id = ?",
        (rematch_of, game_id),
    )
    evenings.place(tx, game_id)
    lineages.game_changed(tx, game_id)
    set_faces(tx, table_id, kind, setup.faces)
    return game_id


def change_setup(
    tx: Transaction, table_id: int, game_id: int, setup: Setup, clockwise: Sequence[Who]
) -> None:
    """The seating follows, unless `clockwise` is empty. Those who sit out come after."""
    seated = tx.execute("SELECT person_id FROM seats WHERE game_id = ? ORDER BY seat", (game_id,))
    [(options,)] = tx.execute("SELECT options FROM games WHERE id = ?", (game_id,))
    so_far = Beginning(tuple(person for (person,) in seated), json.loads(options))
    tx.execute(
        "UPDATE games SET began_with = coalesce(began_with, ?), options = ? WHERE id = ?",
        (to_json(so_far), json.dumps(dict(setup.options)), game_id),
    )
    tx.execute("DELETE FROM seats WHERE game_id = ?", (game_id,))
    fill_seats(tx, table_id, game_id, setup.people)
    if playing := identify(tx, table_id, clockwise):
        others = [
            each for (each,) in tx.execute(groups.SEATING, (table_id,)) if each not in playing
        ]
        seat_people(tx, table_id, [*playing, *others])


def identify(tx: Transaction, table_id: int, people: Sequence[Who]) -> list[int]:
    """Their ids. A name that the table's group does not have, in any case, is added to it."""
    names = [each for each in people if isinstance(each, str)]
    known = person_ids(tx, table_id) if names else {}
    for name in names:
        if name_key(name) not in known:
            known[name_key(name)] = add_person(tx, table_id, name)
    return [known[name_key(each)] if isinstance(each, str) else each for each in people]


def add_person(tx: Transaction, table_id: int, name: str) -> int:
    [(group,)] = tx.execute(f"SELECT {groups.GROUP_OF}", (table_id,))
    sql = """INSERT INTO people (group_id, name, uids, colour)
        SELECT ?1, ?2, ?3, coalesce(max(colour) + 1, 0) FROM people WHERE group_id = ?1"""
    return tx.execute(sql, (group, name, secrets.token_hex(8))).lastrowid or 0


def person_ids(tx: Transaction, table_id: int) -> dict[str, int]:
    """Everyone of the table's group, by `name_key`."""
    sql = f"SELECT name, id FROM people WHERE group_id = {groups.GROUP_OF}"
    return {name_key(name): person for name, person in tx.execute(sql, (table_id,))}


def set_faces(tx: Transaction, table_id: int, kind: str, faces: Mapping[str, Face]) -> None:
    tx.execute("DELETE FROM faces WHERE table_id = ? AND kind = ?", (table_id, kind))
    tx.executemany(
        "INSERT INTO faces VALUES (?, ?, ?, ?, ?)",
        [(table_id, kind, card, face.icon, face.name) for card, face in faces.items()],
    )


def set_date(tx: Transaction, game_id: int, date: Dated) -> None:
    """An unfinished game that is given only a day will finish on that day too."""
    tx.execute(
        """UPDATE games SET started = ?1, finished = iif(finished IS NULL, NULL, ?1),
        dated = iif(?2, ?1, NULL), day_only = ?2 WHERE id = ?3""",
        (date.at.isoformat(), date.day_only, game_id),
    )
    evenings.place(tx, game_id, date.evening)
    lineages.game_changed(tx, game_id)


def set_note(tx: Transaction, game_id: int, note: str) -> None:
    tx.execute("UPDATE games SET note = ? WHERE id = ?", (note, game_id))
    lineages.game_changed(tx, game_id)


def name_table(tx: Transaction, table_id: int, name: str) -> None:
    tx.execute("UPDATE tables SET name = ? WHERE id = ?", (name, table_id))


def set_hints(tx: Transaction, table_id: int, on: bool) -> None:
    tx.execute("UPDATE tables SET hints = ? WHERE id = ?", (on, table_id))


def rename(tx: Transaction, names: Mapping[int, str]) -> None:
    for person, name in names.items():
        tx.execute("UPDATE people SET name = ? WHERE id = ?", (name, person))
        lineages.name_changed(tx, person)


def append(tx: Transaction, table_id: int, game_id: int, entries: Sequence[Entry]) -> None:
    """Each entry is a version of the table."""

    def row(entry: Entry) -> tuple[object, ...]:
        newcomer = entry.newcomer and identify(tx, table_id, [entry.newcomer])[0]
        at = entry.at.isoformat()
        return game_id, entry.version, entry.kind, entry.text, entry.tap, at, newcomer

    tx.executemany("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?)", list(map(row, entries)))
    raise_version_to(tx, table_id, entries[-1].version)


def add_note(tx: Transaction, table_id: int, text: str, tap: str | None, at: datetime) -> None:
    """At the table's version, in the log of its game in play, if it has one."""
    tx.execute(
        """INSERT INTO entries SELECT game_id, version, 'note', ?, ?, ?, NULL FROM tables
        WHERE id = ? AND game_id IS NOT NULL""",
        (text, tap, at.isoformat(), table_id),
    )


def fill_seats(tx: Transaction, table_id: int, game_id: int, people: Sequence[Who]) -> None:
    tx.executemany(
        "INSERT INTO seats (game_id, seat, person_id) VALUES (?, ?, ?)",
        [(game_id, seat, each) for seat, each in enumerate(identify(tx, table_id, people))],
    )


def _new_links(tx: Transaction) -> tuple[str, str, str]:
    """A token, a short code that is not in use, and a watch token."""
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        if not tx.execute("SELECT 1 FROM tables WHERE code = ?", (code,)).fetchall():
            return secrets.token_urlsafe(16), code, secrets.token_urlsafe(16)
