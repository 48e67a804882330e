"""Merging and removing a group's people, and bringing a table's into the club."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping

from companion.engine.setup import Who
from companion.engine.values import Value
from companion.formats.lineage import joined
from companion.storage import groups, lineages, nights, reads, substitutes, writes
from companion.storage.database import Database, Transaction
from companion.storage.groups import GROUP_OF, TABLES_OF
from companion.storage.rows import to_json

#: For a query over `games`: someone has entered something in it.
PLAYED = """(games.finished IS NOT NULL OR EXISTS (
    SELECT 1 FROM entries WHERE game_id = games.id AND entries.kind IN ('move', 'edit')))"""
#: The same: the history shows it.
LISTED = f"(games.deleted IS NULL AND {PLAYED})"
_GAMES_OF = f"(SELECT id FROM games WHERE table_id IN {TABLES_OF})"
_EDITS = f"FROM entries WHERE game_id IN {_GAMES_OF} AND kind = 'edit' AND json_valid(text)"


class Games(Value):
    """The ids of one person's games."""

    seated: frozenset[int] = frozenset()
    #: Those that name them where nobody sees it: in an entry that was undone, or being deleted.
    hidden: frozenset[int] = frozenset()
    #: Those that were set up and left. No history shows them.
    unplayed: frozenset[int] = frozenset()

    @property
    def named(self) -> frozenset[int]:
        return self.seated | self.hidden


def offered(db: Database, table_id: int) -> dict[int, str]:
    """The group's people: those who sit at this table, and then by their latest game.

    Someone who was removed is left out, unless they have sat down since.
    """
    sql = f"""SELECT id, name FROM (
        SELECT id, name, removed,
        (SELECT place FROM places WHERE person_id = people.id AND table_id = ?) AS place,
        (SELECT game_id FROM seats JOIN games ON games.id = game_id
            WHERE person_id = people.id AND deleted IS NULL ORDER BY game_id DESC LIMIT 1) AS latest
        FROM people WHERE group_id = {GROUP_OF}
    ) WHERE NOT removed OR latest OR id IN (SELECT person_id FROM places)
    ORDER BY place IS NULL, place, latest DESC, name COLLATE NOCASE"""
    return dict(db.read(sql, table_id, table_id))


def colours(db: Database, people: Iterable[int]) -> dict[int, int]:
    sql = "SELECT id, colour FROM people WHERE id IN (SELECT value FROM json_each(?))"
    return dict(db.read(sql, json.dumps(list(people))))


def games_of(db: Database, table_id: int) -> Mapping[int, Games]:
    """For each person, at all the tables of the group."""
    in_play = {reads.present(db, row.id)[0] for row in reads.tables_of_group(db, table_id)}
    seated, named = defaultdict[int, set[int]](set), defaultdict[int, set[int]](set)
    left = set()
    for person, game_id, played, deleted in db.read(
        f"""SELECT person_id, game_id, {PLAYED}, deleted FROM seats JOIN games ON games.id = game_id
        WHERE table_id IN {TABLES_OF}""",
        table_id,
    ):
        (named if deleted else seated)[person].add(game_id)
        if not (played or game_id in in_play):
            left.add(game_id)
    for person, game_id in db.read(
        f"""SELECT value, game_id FROM (SELECT game_id, text {_EDITS}), json_each(text, '$.people')
        UNION SELECT newcomer, game_id FROM entries
        WHERE newcomer IS NOT NULL AND game_id IN {_GAMES_OF}""",
        table_id,
        table_id,
    ):
        named[person].add(game_id)
    return {
        each: Games(
            frozenset(seated[each] - left),
            frozenset(named[each] - seated[each] - left),
            frozenset((seated[each] | named[each]) & left),
        )
        for each in reads.people(db, table_id)
    }


def at_each_table(tx: Transaction, table_id: int) -> Mapping[int, set[int]]:
    """For the group's tables that have a game in play: who is in it, or waiting for it."""
    there = defaultdict(set)
    for each, person in tx.execute(
        f"""SELECT id, person_id FROM tables JOIN (
        SELECT game_id, person_id FROM seats UNION ALL SELECT game_id, person_id FROM waiting
        ) USING (game_id) WHERE group_id = {GROUP_OF}""",
        (table_id,),
    ):
        there[each].add(person)
    return there


def forget_if_stranger(tx: Transaction, person: int) -> None:
    """A stranger has no place, no game names them, and they wait at no table."""
    tx.execute(
        """DELETE FROM people WHERE id = ?1
        AND NOT EXISTS (SELECT 1 FROM places WHERE person_id = ?1)
        AND NOT EXISTS (SELECT 1 FROM seats WHERE person_id = ?1)
        AND NOT EXISTS (SELECT 1 FROM entries WHERE newcomer = ?1)
        AND NOT EXISTS (SELECT 1 FROM waiting JOIN tables USING (game_id) WHERE person_id = ?1)
        AND NOT EXISTS (SELECT 1 FROM entrants WHERE person_id = ?1)
        AND NOT removed""",
        (person,),
    )


def forget_removed(tx: Transaction) -> None:
    """Those who were kept only because a game named them, once none does."""
    tx.execute(
        """DELETE FROM people WHERE removed
        AND NOT EXISTS (SELECT 1 FROM seats WHERE person_id = people.id)
        AND NOT EXISTS (SELECT 1 FROM places WHERE person_id = people.id)
        AND NOT EXISTS (SELECT 1 FROM entries WHERE newcomer = people.id)
        AND id NOT IN (SELECT value FROM (
            SELECT text FROM entries WHERE kind = 'edit' AND json_valid(text)
        ), json_each(text, '$.people'))"""
    )


def welcome(tx: Transaction, table_id: int, who: Who) -> int:
    """Their id. They are offered from now on, even if they had been removed."""
    [person] = writes.identify(tx, table_id, [who])
    tx.execute("UPDATE people SET removed = 0 WHERE id = ?", (person,))
    return person


def merge(tx: Transaction, gone: int, kept: int) -> None:
    """No game that is not deleted may seat them both."""
    naming_gone = _games_naming(tx, gone)
    in_both = naming_gone & _games_naming(tx, kept)
    seated = "SELECT game_id FROM seats WHERE person_id = ?"
    only_gone_sits = {id for (id,) in tx.execute(f"{seated} EXCEPT {seated}", (gone, kept))}
    for game_id in naming_gone:
        if game_id not in in_both:
            substitutes.in_the_log(tx, game_id, {gone: kept})
        elif game_id in only_gone_sits:
            # Or Redo would seat one person twice.
            substitutes.in_the_log(tx, game_id, {gone: kept, kept: gone})
    tx.execute("UPDATE waiting SET after_id = ? WHERE after_id = ?", (kept, gone))
    for table in ("places", "phones", "waiting", "sitting_out"):
        tx.execute(f"UPDATE OR IGNORE {table} SET person_id = ? WHERE person_id = ?", (kept, gone))
    nights.merge_entrants(tx, gone, kept)
    _hand_over_ids(tx, gone, kept)
    remove(tx, gone, still_named=bool(in_both))


def _games_naming(tx: Transaction, person: int) -> set[int]:
    sql = """SELECT game_id FROM seats WHERE person_id = ?1
        UNION SELECT game_id FROM entries WHERE newcomer = ?1
        UNION SELECT id FROM games WHERE began_with IS NOT NULL AND EXISTS (
            SELECT 1 FROM entries, json_each(iif(json_valid(text), text, NULL), '$.people')
            WHERE game_id = games.id AND entries.kind = 'edit' AND value = ?1)"""
    return {game_id for (game_id,) in tx.execute(sql, (person,))}


def _hand_over_ids(tx: Transaction, gone: int, kept: int) -> None:
    """So that another copy of the history, which knows them as two, learns that they are one."""
    sql = "SELECT uids, renames FROM people WHERE id IN (?1, ?2) ORDER BY id = ?1"
    uids, renames = zip(*tx.execute(sql, (gone, kept)), strict=True)
    ids = " ".join(dict.fromkeys(" ".join(uids).split()))
    sql = "UPDATE people SET uids = ?, renames = ? WHERE id = ?"
    tx.execute(sql, (ids, to_json(joined(*map(lineages.read, renames))), kept))
    tx.execute("UPDATE people SET uids = lower(hex(randomblob(8))) WHERE id = ?", (gone,))
    lineages.name_changed(tx, kept)


def remove(tx: Transaction, person: int, *, still_named: bool) -> None:
    """A log that names them must go on being readable."""
    if still_named:
        tx.execute("UPDATE people SET removed = 1 WHERE id = ?", (person,))
        tx.execute("DELETE FROM places WHERE person_id = ?", (person,))
    else:
        tx.execute("DELETE FROM people WHERE id = ?", (person,))


def bring_in(tx: Transaction, group: int, person: int, name: str) -> None:
    """From another group, with their id."""
    tx.execute(
        """UPDATE people SET group_id = ?1, name = ?2,
        colour = (SELECT coalesce(max(colour) + 1, 0) FROM people WHERE group_id = ?1)
        WHERE id = ?3""",
        (group, name, person),
    )


def join_club(tx: Transaction, table_id: int, who: Mapping[int, Who]) -> None:
    """Each of the table's people is one of the club's, by id, or is new to it under that name."""
    club = groups.for_new_table(tx, club=True)
    for person, match in sorted(who.items()):
        if isinstance(match, int):
            merge(tx, person, match)
        else:
            bring_in(tx, club, person, match)
    tx.execute(
        f"UPDATE erased_games SET group_id = ? WHERE group_id = {GROUP_OF}", (club, table_id)
    )
    tx.execute("UPDATE tables SET group_id = ? WHERE id = ?", (club, table_id))
    groups.drop_empty(tx)
