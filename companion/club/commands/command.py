"""What the commands of a tournament night share."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from companion.club.night import Night, latest_night
from companion.club.refusals import NightOver
from companion.storage import reads
from companion.storage.requests import SERVER, Request
from companion.tables.commands.runner import Writes, run
from companion.tables.store import Tables

P = ParamSpec("P")


def club_command(
    decide: Callable[Concatenate[Tables, P], Writes[None]],
) -> Callable[Concatenate[Tables, str | None, P], None]:
    """Changes any of the club's tables, all at once. It is called with the id of its form."""

    @wraps(decide)
    def call(tables: Tables, form: str | None, /, *args: P.args, **more: P.kwargs) -> None:
        def club_tables() -> list[int]:
            return [row.id for row in reads.club_tables(tables.db)]

        run(tables, Request(SERVER, form), lambda: decide(tables, *args, **more), club_tables)

    return call


def under_way(tables: Tables, uid: str) -> Night:
    """A page names its night, so that one left open last week cannot change this week's."""
    night = latest_night(tables.db)
    if not night or night.row.uid != uid or night.row.ended:
        raise NightOver()
    return night
