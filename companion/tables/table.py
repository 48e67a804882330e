"""A table at one version, and how it is read from the store."""

from dataclasses import dataclass, replace
from itertools import takewhile

from companion.engine.errors import Refusal
from companion.engine.play import Play
from companion.engine.setup import Setup
from companion.games import GAMES
from companion.storage import reads, results
from companion.storage.database import Database
from companion.storage.rows import GameRow, TableRow
from companion.tables.entries import entry
from companion.tables.log import NOTE, RESUME, START, Step


class NoSuchGame(Refusal):
    def __init__(self) -> None:
        super().__init__("This table has no such game.")


@dataclass(frozen=True, eq=False)
class Table:
    row: TableRow
    game: GameRow
    last: Step
    #: The version at which this game was started or last resumed, and the game open until then.
    opened: int
    game_before: int | None = None
    tally: results.Tally = results.NO_TALLY
    #: Why the stored game cannot be read. `game` and `last` are then only stand-ins.
    unreadable: str = ""

    @classmethod
    def load(cls, db: Database, row: TableRow, game_id: int | None = None) -> "Table":
        """With its present game; or with any other of its games, as that was left."""
        present, version = reads.present(db, row.id)
        game_id = game_id or present
        if not reads.has_game(db, row.id, game_id):
            raise NoSuchGame
        try:
            game = reads.game(db, game_id)
            if game.kind not in GAMES:
                raise Refusal("It is a game that this version of Companion does not know.")
            last = Step.fold(Play.begin(GAMES[game.kind], game.setup), reads.entries(db, game_id))
            starts = [s.entry.version for s in last.history() if s.entry.kind in (START, RESUME)]
            table = cls(row, game, last, starts[0], reads.game_id_before(db, row.id, starts[0]))
        except (Refusal, ValueError, TypeError, LookupError, AttributeError) as error:
            reason = str(error) if isinstance(error, Refusal) else "What is stored is garbled."
            return cls._stand_in(db, row, game_id, version, reason)
        return replace(table, tally=results.tally(db, game_id)) if game.finished else table

    @classmethod
    def _stand_in(
        cls, db: Database, row: TableRow, game_id: int, version: int, reason: str
    ) -> "Table":
        game = min(GAMES.values(), key=lambda each: each.seats[0])
        play = Play.begin(game, Setup(tuple(reads.seating(db, row.id)[: game.seats[-1]]), {}))
        last = Step(entry(version, NOTE, "This game cannot be read."), play)
        stored = GameRow(game_id, game.id, play.setup, (), last.entry.at, None)
        return cls(row, stored, last, version, unreadable=reason)

    def with_result(self, db: Database) -> "Table":
        return replace(
            self, game=reads.game(db, self.game.id), tally=results.tally(db, self.game.id)
        )

    def check_readable(self) -> None:
        if self.unreadable:
            raise Refusal(
                f"That game cannot be read, and has been left as it is. {self.unreadable}"
            )

    @property
    def version(self) -> int:
        return self.last.entry.version

    @property
    def play(self) -> Play:
        return self.last.play

    @property
    def path(self) -> str:
        return self.row.path

    @property
    def way_back(self) -> int | None:
        """The game before, for as long as nothing has been tapped into this one."""
        standing = self.last.standing
        tapped = standing and (standing.entry.tap or standing.entry.version < self.opened)
        return None if tapped or self.last.undo else self.game_before

    def since(self, seen: int) -> list[Step]:
        """What a phone at that version has missed of this game, oldest first."""
        seen = max(seen, self.opened - 1)
        return list(takewhile(lambda step: step.entry.version > seen, self.last.history()))[::-1]
