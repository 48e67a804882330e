"""A game as the history keeps it: by person, and without its moves."""

from collections.abc import Mapping
from datetime import date, datetime, timedelta

from companion.engine.outcome import Ending
from companion.engine.values import Value

#: This long after its finish, a game is in the past: reopening it is a correction.
PAUSE = timedelta(hours=6)


class Result(Value):
    person: int
    name: str
    total: int | None
    rank: int | None
    counts: Mapping[str, int]


class GameResult(Value):
    id: int
    kind: str
    started: datetime
    #: The ending and the players' results mean nothing while this is None.
    finished: datetime | None
    ending: Ending
    players: tuple[Result, ...]
    evening: date
    note: str = ""
    #: The id of the table that it was played at.
    table: int = 0

    @property
    def ended_early(self) -> bool:
        return bool(self.finished) and self.ending is not Ending.PLAYED_OUT

    def took_part(self, player: Result) -> bool:
        """Where a game has ranks, whoever has none had a seat but never began."""
        return player.rank is not None or all(each.rank is None for each in self.players)

    @property
    def has_result(self) -> bool:
        return bool(self.finished) and self.ending is not Ending.UNDECIDED
