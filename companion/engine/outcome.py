"""How a game stands, in the terms that all games share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Standing:
    name: str
    total: int | None = None
    rank: int | None = None
    rounds: tuple[int, ...] | None = None
    remark: str = ""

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


def ranks(totals: Sequence[int]) -> list[int]:
    """Highest first; ties share a rank, as in 1, 1, 3."""
    return [1 + sum(other > total for other in totals) for total in totals]
