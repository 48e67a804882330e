"""A game as the history keeps it: by person, and without its moves."""

from collections.abc import Mapping
from datetime import datetime

from companion.engine.values import Value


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
    #: The players' results mean nothing while this is None.
    finished: datetime | None
    players: tuple[Result, ...]
