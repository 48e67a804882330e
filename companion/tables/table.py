"""A table at one version, and how it is read from the store."""

from dataclasses import dataclass
from itertools import takewhile

from companion.engine.errors import Refusal
from companion.engine.play import Play
from companion.games import GAMES
from companion.storage import reads, results
from companion.storage.database import Database
from companion.storage.rows import GameRow, TableRow
from companion.tables.log import RESUME, START, Step


@dataclass(frozen=True, eq=False)
class Table:
    row: TableRow
    game: GameRow
    last: Step
    #: The version at which this game was started or last resumed, and the game open until then.
    opened: int
    game_before: int | None
    tally: results.Tally

    @classmethod
    def load(cls, db: Database, row: TableRow) -> "Table":
        game, last = load_game(db, row.id, reads.present_game_id(db, row.id))
        opened = next(s.entry.version for s in last.history() if s.entry.kind in (START, RESUME))
        before = reads.game_id_before(db, row.id, opened)
        return cls(row, game, last, opened, before, results.tally(db, game.id))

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
        return (
            None
            if standing and (standing.entry.tap or standing.entry.version < self.opened)
            else self.game_before
        )

    def since(self, seen: int) -> list[Step]:
        """What a phone at that version has missed of this game, oldest first."""
        seen = max(seen, self.opened - 1)
        return list(takewhile(lambda step: step.entry.version > seen, self.last.history()))[::-1]


def load_game(db: Database, table_id: int, game_id: int) -> tuple[GameRow, Step]:
    game = reads.game(db, table_id, game_id)
    if not game:
        raise Refusal("This table has no such game.")
    return game, Step.fold(Play.begin(GAMES[game.kind], game.setup), reads.entries(db, game_id))
