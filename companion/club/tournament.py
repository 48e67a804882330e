"""A tournament as its games tell it. Nothing else is stored, so a correction changes all of it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

from companion.club.standings import Earned, Place, earnings, finalists_first, standings
from companion.engine.game import Game
from companion.engine.results import GameResult, Result
from companion.engine.values import Value
from companion.games import GAMES
from companion.storage import nights, reads, results
from companion.storage.database import Database
from companion.storage.nights import Fixture
from companion.tables.messages import table_called
from companion.tables.pacing import paced


class Heat(Value):
    """One table's game in one round."""

    fixture: Fixture
    game: GameResult
    table_name: str

    @property
    def people(self) -> list[int]:
        """In playing order."""
        return [player.person for player in self.game.players]

    @property
    def earnings(self) -> list[tuple[Result, Earned]]:
        """The best first."""
        return sorted(earnings(self.game), key=lambda pair: -pair[1].points)


@dataclass(frozen=True)
class Tournament:
    uid: str
    name: str
    game: Game[Any]
    #: By round, and then by table.
    heats: tuple[Heat, ...]

    @cached_property
    def rounds(self) -> list[list[Heat]]:
        last = self.heats[-1].fixture.round if self.heats else 0
        numbers = range(1, last + 1)
        return [[each for each in self.heats if each.fixture.round == n] for n in numbers]

    @property
    def last_round(self) -> list[Heat]:
        return self.rounds[-1] if self.rounds else []

    @property
    def rounds_scored(self) -> int:
        """The number of the last round that has a result, or 0."""
        return max((each.fixture.round for each in self.heats if each.game.has_result), default=0)

    @property
    def has_results(self) -> bool:
        return self.rounds_scored > 0

    @cached_property
    def has_scores(self) -> bool:
        return any(place.score is not None for place in self.places)

    @property
    def evening(self) -> date:
        return min(each.game.evening for each in self.heats)

    @property
    def final(self) -> GameResult | None:
        """Once it has a result."""
        finals = (each.game for each in self.last_round if each.fixture.final)
        return next((game for game in finals if game.has_result), None)

    @property
    def seated_twice(self) -> dict[int, list[str]]:
        """Names, by round. A merge can do it, and so can putting back a deleted game."""
        found = {}
        for number, heats in enumerate(self.rounds, 1):
            seats = Counter(player.name for heat in heats for player in heat.game.players)
            if names := [name for name, count in seats.items() if count > 1]:
                found[number] = sorted(names)
        return found

    @cached_property
    def places(self) -> list[Place]:
        games = [[each.game for each in heats] for heats in self.rounds]
        by_points = standings(games, self.game.rules.winning)
        return finalists_first(by_points, self.final) if self.final else by_points


def heats_of(db: Database, table_id: int, uid: str) -> tuple[Heat, ...]:
    fixtures = nights.fixtures_of(db, table_id, uid)
    in_order = sorted(fixtures, key=lambda id: (fixtures[id].round, fixtures[id].table, id))
    names = {row.id: row.name for row in reads.tables_of_group(db, table_id)}

    def heat(game: GameResult) -> Heat:
        fixture = fixtures[game.id]
        return Heat(fixture, game, names.get(game.table) or table_called(fixture.table))

    return tuple(heat(game) for game in paced(results.with_ids(db, in_order)) if game.kind in GAMES)


def of_games(db: Database, table_id: int, game_ids: Sequence[int]) -> list[Tournament]:
    """The tournaments of that table's group that any of these games belongs to."""
    fixtures = nights.fixtures(db, table_id)
    uids = dict.fromkeys(fixtures[each].tournament for each in game_ids if each in fixtures)
    found = ((uid, heats_of(db, table_id, uid)) for uid in uids)
    return [
        Tournament(uid, heats[0].fixture.name, GAMES[heats[0].game.kind], heats)
        for uid, heats in found
        if heats
    ]
