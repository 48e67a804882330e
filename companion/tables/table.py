"""A table at one version, and how it is read from the store."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import takewhile

from companion.engine import values
from companion.engine.outcome import Ending
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.results import PAUSE, GameResult, Result
from companion.engine.setup import Setup
from companion.formats.setup import find_option, read_option
from companion.games import GAMES
from companion.storage import reads, results
from companion.storage.database import Database
from companion.storage.rows import Beginning, GameRow, TableRow
from companion.tables.comings import NextGame
from companion.tables.entries import entry
from companion.tables.log import NOTE, RESUME, START, Log
from companion.tables.notes import Arrived, Chosen, read_note
from companion.tables.refusals import NoGameYet, NoSuchGame, UnknownGame, UnreadableGame

logger = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Table:
    row: TableRow
    game: GameRow
    log: Log
    #: The version at which this game was started or last resumed, and the game open until then.
    opened: int
    game_before: int | None = None
    tally: results.Tally = results.NO_TALLY
    #: Why the stored game cannot be read. `game` and `log` are then only stand-ins.
    unreadable: UnreadableGame | None = None
    #: If this is a past game: the one that is on the table, and the table's version.
    present: tuple[int, int] | None = None

    @classmethod
    def load(cls, db: Database, row: TableRow, game_id: int | None = None) -> "Table":
        """With its present game; or with any other of its games, as that was left."""
        present, version = reads.present(db, row.id)
        if not (game_id := game_id or present):
            return cls._stand_in(db, row, 0, 0, UnreadableGame(NoGameYet()))
        if not reads.has_game(db, row.id, game_id):
            raise NoSuchGame()
        try:
            game, people = reads.game(db, game_id), reads.people(db, row.id)
            start = _start(game, reads.beginning(db, game_id), people)
            log = Log.fold(start, reads.entries(db, game_id), people)
        except Refusal as cause:
            logger.warning("Game %d cannot be read, and is left as it is: %r", game_id, cause)
            return cls._stand_in(db, row, game_id, version, UnreadableGame(cause))
        opened = next(
            each.entry.version
            for each in log.history()
            if each.entry.kind in (START, RESUME) or not each.before
        )
        table = cls(row, game, log, opened, reads.game_id_before(db, row.id, opened))
        if game_id != present:
            table = replace(table, game_before=None, present=(present, version))
        return table.with_stored_game(db) if game.finished else table

    @classmethod
    def _stand_in(
        cls, db: Database, row: TableRow, game_id: int, version: int, why: UnreadableGame
    ) -> "Table":
        game = min(GAMES.values(), key=lambda each: each.rules.seats[0])
        people = reads.seating(db, row.id)[: game.rules.seats[-1]] or ["?"]
        position = Position.begin(game, Setup(tuple(people), {}, game.rules.latest))
        log = Log(entry(version, NOTE), position)
        now = log.entry.at
        stored = GameRow(game_id, game.id, position.setup, (), now, None, now.date(), now)
        return cls(row, stored, log, version, unreadable=why)

    def with_stored_game(self, db: Database) -> "Table":
        winning = self.position.game.rules.winning
        tally = results.tally(db, self.game.id, winning, as_it_stood=bool(self.present))
        return replace(self, game=reads.game(db, self.game.id), tally=tally)

    def check_readable(self) -> None:
        if self.empty:
            raise NoGameYet()
        if self.unreadable:
            raise UnreadableGame(self.unreadable.cause)

    @property
    def version(self) -> int:
        return self.log.entry.version

    @property
    def next_version(self) -> int:
        return (self.present[1] if self.present else self.version) + 1

    @property
    def empty(self) -> bool:
        """The host has made it, and it has had no game. What it holds is a stand-in."""
        return not self.game.id

    @property
    def position(self) -> Position:
        return self.log.position

    @property
    def token(self) -> str:
        return self.row.token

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
            game.id, game.kind, game.started, game.finished, ending, tuple(players), game.evening, game.day_only, game.note
        )

    @property
    def settled(self) -> bool:
        """It still shows the result of a night that is over, which no stray tap may take away."""
        finished = None if self.present else self.game.finished
        return finished is not None and datetime.now(UTC) - finished > PAUSE

    @property
    def game_to_return_to(self) -> int | None:
        """The game before, for as long as nothing has been tapped into this one."""
        last = self.log.undoable
        tapped = last and (last.entry.tap or last.entry.version < self.opened)
        return None if tapped or self.log.redoable else self.game_before

    @property
    def chosen(self) -> int | None:
        """The seat that the table has chosen to answer, until anything else happens in the game."""
        for log in takewhile(lambda log: log.entry.kind == NOTE, self.log.history()):
            if isinstance(note := read_note(log.entry.text), Chosen):
                return note.seat
        return None

    @property
    def waiting(self) -> list[Arrived]:
        """Nobody waits for a game that is no longer on the table."""
        return [] if self.present else self.log.comings.waiting(self.position)

    @property
    def next_game(self) -> NextGame:
        return self.log.comings.next_game(self.position)

    def log_at(self, version: int) -> Log | None:
        """None unless this game has been on the table ever since that version."""
        if not self.opened <= version <= self.version:
            return None
        return next(log for log in self.log.history() if log.entry.version <= version)

    def since(self, seen: int) -> list[Log]:
        """What a phone at that version has missed of this game, oldest first."""
        return self.log.after(max(seen, self.opened - 1))


def _start(stored: GameRow, began: Beginning | None, people: Mapping[int, str]) -> Position:
    if stored.kind not in GAMES:
        raise UnknownGame()
    game, setup = GAMES[stored.kind], stored.setup
    if began:
        players = tuple(people[person] for person in began.people)
        setup = values.replace(setup, players=players, options=began.options)
    for key, value in setup.options.items():
        read_option(find_option(game, key), value)
    return Position.gather(game, setup)
