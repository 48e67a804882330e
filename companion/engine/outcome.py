"""How a game stands, in the terms that all games share."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any


class Winning(Enum):
    """Which end of the scale wins."""

    HIGH = 1
    LOW = -1

    def best(self, totals: Iterable[int]) -> int:
        return max(totals, key=lambda total: total * self.value)

    def ranks(self, totals: Sequence[float]) -> list[int]:
        """Ties share a rank, as in 1, 1, 3."""
        return [1 + sum((other - own) * self.value > 0 for other in totals) for own in totals]


@dataclass(frozen=True)
class Standing:
    name: str
    total: int | None = None
    rank: int | None = None
    rounds: tuple[int, ...] | None = None
    #: Where the total is the one less the other.
    bonus_and_penalty: tuple[int, int] | None = None
    #: Things to add up over many games, such as rounds played and rounds lost.
    counts: Mapping[str, int] = field(default_factory=dict)

    @property
    def working(self) -> str:
        """The sum that gives the total, if there is one."""
        if self.bonus_and_penalty:
            bonus, penalty = self.bonus_and_penalty
            return f"{bonus:+} - {penalty}" if bonus else f"0 - {penalty}"
        return " + ".join(map(str, self.rounds or ()))

    @property
    def winner(self) -> bool:
        return self.rank == 1


@dataclass(frozen=True)
class Solo:
    score: int
    title: str


@dataclass(frozen=True)
class Outcome:
    finished: bool
    players: tuple[Standing, ...]
    solo: Solo | None = None
    #: False if it was ended before anyone got anywhere, so that a shared first rank is no win.
    contested: bool = True

    @property
    def by_person(self) -> tuple[Standing, ...]:
        """What goes into the table's history: one standing for each player of the setup."""
        if self.solo:
            counts = sum((Counter(seat.counts) for seat in self.players), Counter[str]())
            return (
                Standing(
                    self.players[0].name, self.solo.score if self.contested else None, counts=counts
                ),
            )
        return tuple(each if self.contested else replace(each, rank=None) for each in self.players)

    @property
    def winners(self) -> list[str]:
        return [player.name for player in self.players if player.winner]

    @property
    def ranked(self) -> list[tuple[int, Standing]]:
        """Seats and their standings, best first."""
        last = len(self.players) + 1
        return sorted(enumerate(self.players), key=lambda pair: pair[1].rank or last)

    def as_json(self, game: str) -> dict[str, Any]:
        players = [
            {"name": player.name}
            | ({} if player.rounds is None else {"rounds": list(player.rounds)})
            | {"total": player.total, "rank": player.rank, "winner": player.winner}
            for player in self.players
        ]
        result: dict[str, Any] = {"game": game, "finished": self.finished, "players": players}
        if self.solo:
            result["solo"] = {"score": self.solo.score, "title": self.solo.title}
        return result
