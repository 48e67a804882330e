"""Counting the changes to a game, and to a person's name. Every change has to be counted."""

from companion.formats.lineage import Lineage
from companion.storage.database import Transaction
from companion.storage.rows import from_json, to_json

_ONE_MORE = "json_set({0}, ?1, coalesce(json_extract({0}, ?1), 0) + 1)"
_GAME_CHANGED = f"UPDATE games SET lineage = {_ONE_MORE.format('lineage')} WHERE id = ?2"
_NAME_CHANGED = f"UPDATE people SET renames = {_ONE_MORE.format('renames')} WHERE id = ?2"


def read(stored: str) -> Lineage:
    return from_json(stored, dict[str, int])


def game_changed(tx: Transaction, game_id: int) -> None:
    """Its moves, people, date or note; or whether it is deleted."""
    tx.execute(_GAME_CHANGED, (_source(tx, game_id), game_id))


def game_has_had(tx: Transaction, game_id: int, moves: int) -> None:
    tx.execute("UPDATE games SET longest = ?1 WHERE id = ?2 AND longest < ?1", (moves, game_id))


def name_changed(tx: Transaction, person: int) -> None:
    tx.execute(_NAME_CHANGED, (_source(tx, person), person))


def set_for_game(tx: Transaction, game_id: int, lineage: Lineage) -> None:
    tx.execute("UPDATE games SET lineage = ? WHERE id = ?", (to_json(lineage), game_id))


def begin_for_game(tx: Transaction, game_id: int, lineage: Lineage) -> None:
    """Unless it has one."""
    sql = "UPDATE games SET lineage = ? WHERE id = ? AND lineage = '{}'"
    tx.execute(sql, (to_json(lineage), game_id))


def _source(tx: Transaction, row_id: int) -> str:
    """With the row's id, as two groups on one server can each have a copy."""
    return f'$."{tx.run}{row_id:x}"'
