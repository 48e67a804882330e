"""Making tables, their links, and what belongs to the whole server."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar
from zoneinfo import ZoneInfo

from companion.engine.names import clean_name
from companion.engine.setup import Face
from companion.engine.values import replace
from companion.storage import evenings, hosting, reads, writes
from companion.storage.database import Transaction
from companion.storage.requests import SERVER, Request
from companion.tables.commands.command import server_command
from companion.tables.commands.runner import Writes, run
from companion.tables.entries import NewGame, clockwise_order, entry, start_game
from companion.tables.log import START
from companion.tables.refusals import LinkEnded
from companion.tables.store import Tables

T = TypeVar("T")


@server_command
def create_table(
    tables: Tables,
    new: NewGame,
    zone: ZoneInfo | None = None,
    sample: bool = False,
    club: bool = False,
) -> Writes[str]:
    """With this game on it, moves and all. The answer is its token."""
    new.check_people(reads.club_people(tables.db) if club else {})
    seated = replace(new, clockwise=new.clockwise or clockwise_order(new.position))

    def write(tx: Transaction) -> str:
        table_id = writes.add_table(tx, sample, club=club)
        if zone:
            evenings.set_zone(tx, table_id, zone)
        start_game(tx, table_id, seated, entry(1, START))
        return writes.token_of(tx, table_id)

    return Writes(write)


@server_command
def create_club_tables(tables: Tables, names: Sequence[str]) -> Writes[list[int]]:
    """Empty ones, all or none. No two of the club's get one name. The answer has their ids."""
    taken = [row.name for row in reads.club_tables(tables.db)]
    for name in names:
        clean_name(name, taken)
    return Writes(lambda tx: [writes.add_table(tx, name=name, club=True) for name in names])


def replace_link(tables: Tables, form: str | None, token: str) -> str:
    """The old link, watch link and short code stop working. The answer is the new token."""
    return change_link(tables, form, token, writes.replace_links)


def change_link(
    tables: Tables, form: str | None, token: str, write: Callable[[Transaction, int], T]
) -> T:
    """The request is the server's, because when it is sent again its link leads to no table."""

    def table_ids() -> list[int]:
        row = reads.table_by_token(tables.db, token)
        return [row.id] if row else []

    def decide() -> Writes[T]:
        if not (found := table_ids()):
            raise LinkEnded()
        return Writes(lambda tx: write(tx, found[0]))

    return run(tables, Request(SERVER, form), decide, table_ids)


@server_command
def replace_keys(tables: Tables) -> Writes[None]:
    """The host's link and the room screen's."""
    return Writes(partial(hosting.make_keys, replace=True))


@server_command
def set_box(tables: Tables, kind: str, faces: Mapping[str, Face]) -> Writes[None]:
    return Writes(lambda tx: hosting.set_box(tx, kind, faces))
