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
    #: Was no longer in the game when it ended.
    left: bool = False
    #: The rounds, counted from 1, that the player has not played. In `rounds` they are 0.
    missed: tuple[int, ...] = ()
    #: Someone who had a seat but never began has neither a rank nor a total in the result.
    took_part: bool = True

    @property
    def rounds_shown(self) -> list[str]:
        rounds = enumerate(self.rounds or (), 1)
        return ["–" if number in self.missed else str(coins) for number, coins in rounds]

    @property
    def working(self) -> str:
        """The sum that gives the total, if there is one."""
        if self.bonus_and_penalty:
            bonus, penalty = self.bonus_and_penalty
            return f"{bonus:+} - {penalty}" if bonus else f"0 - {penalty}"
        return " + ".join(self.rounds_shown)

    @property
    def winner(self) -> bool:
        return self.rank == 1


@dataclass(frozen=True)
class Solo:
    score: int
    title: str


class Ending(Enum):
    """How a game finished. These words are stored."""

    PLAYED_OUT = "played out"
    #: Its ranks stand, but its totals do not compare with those of whole games.
    EARLY = "early"
    #: Abandoned, or over with nothing earned. It has no ranks, and enters no statistic.
    UNDECIDED = "undecided"


@dataclass(frozen=True)
class Outcome:
    """The one result that every screen, statistic and export shows."""

    players: tuple[Standing, ...]
    #: None while it is being played.
    ending: Ending | None = None
    solo: Solo | None = None
    #: Was stopped before its rules would have ended it.
    ended_early: bool = False

    @classmethod
    def of(
        cls,
        players: Sequence[Standing],
        *,
        finished: bool,
        early: bool,
        decided: bool,
        solo: Solo | None = None,
    ) -> "Outcome":
        if not finished:
            return cls(tuple(players))
        unopposed = sum(each.took_part for each in players) < 2
        if not decided or unopposed:
            unranked = tuple(replace(each, rank=None) for each in players)
            return cls(unranked, Ending.UNDECIDED, None, early)
        counted = tuple(
            each if each.took_part else replace(each, rank=None, total=None) for each in players
        )
        return cls(counted, Ending.EARLY if early else Ending.PLAYED_OUT, solo, early)

    @property
    def finished(self) -> bool:
        return self.ending is not None

    @property
    def undecided(self) -> bool:
        return self.ending is Ending.UNDECIDED

    def by_person(self, people: int) -> tuple[Standing, ...]:
        """For the table's history, where a solo player's seats count as one."""
        if people == len(self.players):
            return self.players
        counts = sum((Counter(seat.counts) for seat in self.players), Counter[str]())
        score = self.solo.score if self.solo else None
        return (Standing(self.players[0].name, score, counts=counts),)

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
        if self.undecided:
            result["result"] = "ended early"
        if self.solo:
            result["solo"] = {"score": self.solo.score, "title": self.solo.title}
        return result
