"""A table at one version: with no game, with one that cannot be read, or with a game."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

from companion.engine.outcome import Ending
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.results import PAUSE, GameResult, Result
from companion.storage import results
from companion.storage.rows import GameRow, TableRow
from companion.storage.waiting import Arrival
from companion.tables.arrangement import ALONE, Arrangement, Viewer
from companion.tables.log import Log
from companion.tables.refusals import NoGameYet, UnreadableGame
from companion.tables.waiting_list import NextGame, WaitingList


@dataclass(frozen=True, eq=False)
class _AtAVersion:
    row: TableRow
    #: Every change raises it, whichever of the table's games it is made to.
    version: int

    @property
    def token(self) -> str:
        return self.row.token

    @property
    def next_version(self) -> int:
        return self.version + 1

    @property
    def reserved(self) -> bool:
        """A tournament waits for the game in play, so no other may take its place."""
        return False


@dataclass(frozen=True, eq=False)
class EmptyTable(_AtAVersion):
    """No game is in play: none has begun yet, or it was deleted."""

    @property
    def game_id(self) -> int:
        return 0

    def readable(self) -> "Table":
        raise NoGameYet()


@dataclass(frozen=True, eq=False)
class UnreadableTable(_AtAVersion):
    """What is stored of its game no longer replays, and is left as it is."""

    game_id: int
    cause: Refusal
    played_here: bool

    def readable(self) -> "Table":
        raise UnreadableGame(self.cause)


@dataclass(frozen=True, eq=False)
class Table(_AtAVersion):
    """With one game open: the one in play, or any other."""

    game: GameRow
    log: Log
    waiting_list: WaitingList
    arrangement: Arrangement
    #: The group's names by id. The log's setups share it, and each load updates it in place.
    people: dict[int, str]
    #: The version at which this game was started or last resumed.
    opened: int
    in_play: bool
    #: False for a game of another table in its group, which can only be looked at from here.
    played_here: bool
    #: The game that was in play until then, if this one is now.
    game_before: int | None = None
    tally: results.Tally = results.NO_TALLY

    def readable(self) -> "Table":
        return self

    @property
    def game_id(self) -> int:
        return self.game.id

    @property
    def position(self) -> Position:
        return self.log.position

    @property
    def changed_last(self) -> bool:
        """The newest change was to this game, so its last entry is news."""
        return self.log.entry.version == self.version

    @property
    def result(self) -> GameResult:
        game, standings = self.game, self.position.by_person
        players = (
            Result(person, name, standing.total, standing.rank, standing.counts)
            for person, name, standing in zip(
                game.people, game.setup.players, standings, strict=True
            )
        )
        ending = self.position.outcome.ending or Ending.PLAYED_OUT
        return GameResult(
            game.id,
            game.kind,
            game.started,
            game.finished,
            ending,
            tuple(players),
            game.evening,
            game.note,
        )

    @property
    def settled(self) -> bool:
        """It still shows the result of a night that is over, which no stray tap may take away."""
        finished = self.game.finished if self.in_play else None
        return finished is not None and datetime.now(UTC) - finished > PAUSE

    @property
    def reserved(self) -> bool:
        return self.in_play and self.game.in_tournament and not self.position.outcome.finished

    @property
    def game_to_return_to(self) -> int | None:
        """The game before, for as long as nothing has been tapped into this one."""
        last = self.log.undoable
        tapped = last and (last.entry.tap or last.entry.version < self.opened)
        return None if tapped or self.log.redoable or self.reserved else self.game_before

    def viewer(self, phone: str | None) -> Viewer:
        if phone is None or not self.in_play:
            return ALONE
        return self.arrangement.viewer(phone, self.seated)

    @property
    def seated(self) -> list[int]:
        """The person in each seat. A solo player has two."""
        people = self.game.people
        return [people[seat % len(people)] for seat in self.position.state.seats]

    @property
    def waiting(self) -> list[Arrival]:
        """Nobody waits for a game that is no longer on the table."""
        return self.waiting_list.waiting(self.position) if self.in_play else []

    @property
    def expected(self) -> list[int]:
        return self.waiting_list.expected(self.position)

    @property
    def next_game(self) -> NextGame:
        return self.waiting_list.next_game(self.position)

    def names(self, people: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.people[each] for each in people)

    def log_at(self, version: int) -> Log | None:
        """None if this game has been started or resumed since that version."""
        if not self.opened <= version <= self.version:
            return None
        return next(log for log in self.log.history() if log.entry.version <= version)

    def since(self, seen: int) -> list[Log]:
        """What a phone at that version has missed of this game, oldest first."""
        return self.log.after(max(seen, self.opened - 1))


AnyTable = EmptyTable | UnreadableTable | Table
