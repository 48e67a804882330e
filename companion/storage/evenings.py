"""Each table's time zone, and the evening that each game belongs to."""

from datetime import UTC, date, datetime
from functools import lru_cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from companion.engine.evenings import evening_of
from companion.storage.database import Database, Transaction

#: For a query over `games`: the time that decides a game's evening, and that its record gives.
PLAYED_AT = "coalesce(finished, dated, started)"
_ZONE = "SELECT zone FROM tables WHERE id = ?"


@lru_cache(maxsize=64)
def find_zone(name: str) -> ZoneInfo | None:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None


def zone(db: Database, table_id: int) -> ZoneInfo | None:
    """None until a phone has told it. Until then the table goes by this computer's."""
    return next((find_zone(name) for (name,) in db.read(_ZONE, table_id)), None)


def set_zone(tx: Transaction, table_id: int, zone: ZoneInfo) -> None:
    tx.execute("UPDATE tables SET zone = ? WHERE id = ?", (zone.key, table_id))


def tonight(db: Database, table_id: int) -> date:
    return evening_of(datetime.now(UTC), zone(db, table_id))


def played_at(tx: Transaction, game_id: int) -> str:
    [(at,)] = tx.execute(f"SELECT {PLAYED_AT} FROM games WHERE id = ?", (game_id,))
    return str(at)


def place(tx: Transaction, game_id: int, evening: date | None = None) -> None:
    """On that evening, or else on the one that its time falls in at its table."""
    [(at, name)] = tx.execute(
        f"SELECT {PLAYED_AT}, zone FROM games JOIN tables ON tables.id = table_id"
        " WHERE games.id = ?",
        (game_id,),
    )
    evening = evening or evening_of(datetime.fromisoformat(at), find_zone(name))
    tx.execute("UPDATE games SET evening = ? WHERE id = ?", (evening.isoformat(), game_id))
