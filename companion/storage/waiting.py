"""Who has come and wants a seat in a game, and who will sit out the next one."""

from companion.engine.values import Value
from companion.storage.database import Database, Transaction


class Arrival(Value):
    person: int
    #: The table's version when they came.
    since: int
    #: Whom they will play after. With nobody, they are last.
    after: int | None = None
    #: They are not to be seated in this game.
    next_game: bool = False
    #: Nor in this round, which is under way although nothing of it has been entered.
    after_round: int = 0


def arrivals(db: Database, game_id: int) -> tuple[Arrival, ...]:
    """The first to come is first."""
    sql = """SELECT person_id, since, after_id, next_game, after_round FROM waiting
        WHERE game_id = ? ORDER BY since"""
    return tuple(Arrival(*row) for row in db.read(sql, game_id))


def sitting_out(db: Database, game_id: int) -> frozenset[int]:
    sql = "SELECT person_id FROM sitting_out WHERE game_id = ?"
    return frozenset(person for (person,) in db.read(sql, game_id))


def add(tx: Transaction, game_id: int, arrival: Arrival) -> None:
    key = game_id, arrival.person
    tx.execute("DELETE FROM sitting_out WHERE game_id = ? AND person_id = ?", key)
    tx.execute(
        "INSERT OR REPLACE INTO waiting VALUES (?, ?, ?, ?, ?, ?)",
        (*key, arrival.since, arrival.after, arrival.next_game, arrival.after_round),
    )


def remove(tx: Transaction, game_id: int, person: int) -> None:
    tx.execute("DELETE FROM waiting WHERE game_id = ? AND person_id = ?", (game_id, person))


def sit_out(tx: Transaction, game_id: int, person: int) -> None:
    remove(tx, game_id, person)
    tx.execute("INSERT OR IGNORE INTO sitting_out VALUES (?, ?)", (game_id, person))
