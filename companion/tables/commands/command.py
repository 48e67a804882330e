"""The kinds of command, by what they may change. Each decorator hands its own to the runner."""

from collections.abc import Callable, Collection
from functools import wraps
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar

from companion.storage import reads
from companion.storage.requests import SERVER, Request
from companion.tables.commands.runner import Writes, run
from companion.tables.live import Live
from companion.tables.refusals import LinkEnded
from companion.tables.store import Tables
from companion.tables.table import AnyTable, Table
from companion.tables.taps import TapStamp

P = ParamSpec("P")
T = TypeVar("T")

#: As it is written: it gets the table as it is under the lock, and returns its writes.
Decision: TypeAlias = Callable[Concatenate[Tables, AnyTable, TapStamp, P], Writes[T]]
#: As it is called.
Command: TypeAlias = Callable[Concatenate[Tables, Live, TapStamp, P], T]


def table_command(decide: Decision[P, T]) -> Command[P, T]:
    return command(decide, lambda tables, table_id: ())


def game_command(
    decide: Callable[Concatenate[Tables, Table, TapStamp, P], Writes[T]],
) -> Command[P, T]:
    """Changes one game of the table: the one that its tap was made on."""

    @wraps(decide)
    def on_game(
        tables: Tables, table: AnyTable, tap: TapStamp, /, *args: P.args, **more: P.kwargs
    ) -> Writes[T]:
        game = tables.game(table, tap.game) if tap.game else table
        return decide(tables, game.readable(), tap, *args, **more)

    return table_command(on_game)


def group_command(decide: Decision[P, T]) -> Command[P, T]:
    """Changes what all the tables of a group share, such as its people."""

    def of_group(tables: Tables, table_id: int) -> list[int]:
        rows = reads.tables_of_group(tables.db, table_id)
        # A new table of the club, and a tournament, add people too.
        return [row.id for row in rows] + ([SERVER] if rows and rows[0].club else [])

    return command(decide, of_group)


def server_command(
    decide: Callable[Concatenate[Tables, P], Writes[T]],
) -> Callable[Concatenate[Tables, str | None, P], T]:
    """Changes no table that exists. It is called with the id of its form, if it has one."""

    @wraps(decide)
    def call(tables: Tables, form: str | None, /, *args: P.args, **more: P.kwargs) -> T:
        return run(tables, Request(SERVER, form), lambda: decide(tables, *args, **more))

    return call


def command(
    decide: Decision[P, T], also_changes: Callable[[Tables, int], Collection[int]]
) -> Command[P, T]:
    """`also_changes` gives the ids of more tables, from the id of the one that was asked."""

    @wraps(decide)
    def call(tables: Tables, live: Live, tap: TapStamp, /, *args: P.args, **more: P.kwargs) -> T:
        table_id = live.table.row.id

        def decide_now() -> Writes[T]:
            if live.ended:
                raise LinkEnded()
            return decide(tables, live.table, tap, *args, **more)

        request = Request(table_id, tap.id)
        return run(tables, request, decide_now, lambda: also_changes(tables, table_id))

    return call
