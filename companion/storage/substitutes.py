"""Putting right who played one game."""

import json
from collections.abc import Mapping

from companion.storage import groups, lineages, waiting, writes
from companion.storage.database import Transaction


def put_in(tx: Transaction, game_id: int, substitutes: Mapping[int, int]) -> None:
    """Each takes over the seat, moves and result of the person that they are given for."""
    coming = [each for each in substitutes.values() if each not in substitutes]
    going = [each for each in substitutes if each not in substitutes.values()]
    # An undone entry may name one who comes in. They trade places, or Redo would seat them twice.
    traded = {**substitutes, **dict(zip(coming, going, strict=True))}
    in_the_log(tx, game_id, traded)
    for person in coming:
        waiting.remove(tx, game_id, person)
    _on_the_waiting_list(tx, game_id, traded)
    _round_the_table(tx, game_id, traded)
    lineages.game_changed(tx, game_id)


def in_the_log(tx: Transaction, game_id: int, traded: Mapping[int, int]) -> None:
    """Wherever the game names one of these people, it names the other from now on."""

    def renumbered(text: str) -> str:
        stored = json.loads(text)
        return json.dumps(stored | {"people": [traded.get(p, p) for p in stored["people"]]})

    sql = "SELECT person_id, seat FROM seats WHERE game_id = ?"
    for person, seat in tx.execute(sql, (game_id,)).fetchall():
        sql = "UPDATE seats SET person_id = ? WHERE game_id = ? AND seat = ?"
        tx.execute(sql, (traded.get(person, person), game_id, seat))
    sql = "SELECT newcomer, version FROM entries WHERE game_id = ? AND newcomer IS NOT NULL"
    for person, version in tx.execute(sql, (game_id,)).fetchall():
        sql = "UPDATE entries SET newcomer = ? WHERE game_id = ? AND version = ?"
        tx.execute(sql, (traded.get(person, person), game_id, version))
    sql = """SELECT text, version FROM entries
        WHERE game_id = ? AND kind = 'edit'
        AND json_type(iif(json_valid(text), text, NULL), '$.people') = 'array'"""
    for text, version in tx.execute(sql, (game_id,)).fetchall():
        sql = "UPDATE entries SET text = ? WHERE game_id = ? AND version = ?"
        tx.execute(sql, (renumbered(text), game_id, version))
    [(began,)] = tx.execute("SELECT began_with FROM games WHERE id = ?", (game_id,))
    if began:
        tx.execute("UPDATE games SET began_with = ? WHERE id = ?", (renumbered(began), game_id))
    tx.execute("UPDATE games SET rewrites = rewrites + 1 WHERE id = ?", (game_id,))


def _on_the_waiting_list(tx: Transaction, game_id: int, traded: Mapping[int, int]) -> None:
    sql = "SELECT person_id, since, after_id, next_game, after_round FROM waiting WHERE game_id = ?"
    arrivals = tx.execute(sql, (game_id,)).fetchall()
    sql = "SELECT person_id FROM sitting_out WHERE game_id = ?"
    sitting_out = tx.execute(sql, (game_id,)).fetchall()
    for table in ("waiting", "sitting_out"):
        tx.execute(f"DELETE FROM {table} WHERE game_id = ?", (game_id,))
    for person, since, after, *when in arrivals:
        arrival = waiting.Arrival(
            traded.get(person, person), since, traded.get(after, after), *when
        )
        waiting.add(tx, game_id, arrival)
    for (person,) in sitting_out:
        waiting.sit_out(tx, game_id, traded.get(person, person))


def _round_the_table(tx: Transaction, game_id: int, traded: Mapping[int, int]) -> None:
    """Only the game in play says who sits there now."""
    for (table_id,) in tx.execute("SELECT id FROM tables WHERE game_id = ?", (game_id,)).fetchall():
        seated = tx.execute(groups.SEATING, (table_id,)).fetchall()
        writes.seat_people(tx, table_id, [traded.get(person, person) for (person,) in seated])
