"""Reading a table's games from the store. Any of them opens on its own."""

import logging
from collections import OrderedDict
from collections.abc import Callable, Mapping
from dataclasses import replace

from companion.engine import values
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.setup import Setup
from companion.formats.setup import find_option, read_option
from companion.games import GAMES
from companion.storage import phones, reads, results
from companion.storage.database import Database
from companion.storage.rows import Beginning, GameRow, TableRow
from companion.tables.arrangement import Arrangement
from companion.tables.log import RESUME, START, Log
from companion.tables.refusals import NoSuchGame, UnknownGame
from companion.tables.table import AnyTable, EmptyTable, Table, UnreadableTable

logger = logging.getLogger(__name__)

LOGS_KEPT = 8

#: Gives a game's log. The mapping has the name of every person, by id.
Fold = Callable[[Database, GameRow, Mapping[int, str]], Log]


def fold(db: Database, game: GameRow, people: Mapping[int, str]) -> Log:
    start = _start(game, reads.beginning(db, game.id), people)
    return Log.fold(start, reads.entries(db, game.id), people)


class RecentLogs:
    """A Fold that keeps its latest logs, each with all that it was made from, so none is stale."""

    def __init__(self) -> None:
        self._kept: OrderedDict[int, tuple[tuple[int, Setup, Mapping[int, str]], Log]] = (
            OrderedDict()
        )

    def __call__(self, db: Database, game: GameRow, people: Mapping[int, str]) -> Log:
        source = reads.newest_entry(db, game.id), game.setup, people
        kept = self._kept.get(game.id)
        log = kept[1] if kept and kept[0] == source else fold(db, game, people)
        self.keep(game, people, log)
        return log

    def keep(self, game: GameRow, people: Mapping[int, str], log: Log) -> None:
        self._kept[game.id] = (log.entry.version, game.setup, people), log
        self._kept.move_to_end(game.id)
        if len(self._kept) > LOGS_KEPT:
            self._kept.popitem(last=False)


def load_table(db: Database, row: TableRow) -> AnyTable:
    """With the game in play."""
    game_id, version = reads.present(db, row.id)
    return load_game(db, row, game_id) if game_id else EmptyTable(row, version)


def load_game(
    db: Database, row: TableRow, game_id: int, fold: Fold = fold
) -> Table | UnreadableTable:
    """Any game of the table's group. The row stays this table's, so no other link is in reach."""
    if not (owner := reads.table_of_game(db, row.id, game_id)):
        raise NoSuchGame()
    here = owner.id == row.id
    present, version = reads.present(db, row.id)
    before = reads.game_before(db, row.id) if game_id == present else None
    people = reads.people(db, row.id)
    try:
        game = reads.game(db, game_id)
        log = fold(db, game, people)
    except Refusal as cause:
        logger.warning("Game %d cannot be read, and is left as it is: %r", game_id, cause)
        return UnreadableTable(row, version, game_id, cause, here)
    opened = next(
        each.entry.version
        for each in log.history()
        if each.entry.kind in (START, RESUME) or not each.before
    )
    arrangement, in_play = Arrangement(phones.of_table(db, row.id)), game_id == present
    table = Table(row, version, game, log, people, arrangement, opened, in_play, here, before)
    return _with_tally(db, table) if game.finished else table


def refreshed(db: Database, table: Table) -> Table:
    """With what is stored beside its log, such as its result and date, read again."""
    game, people = reads.game(db, table.game.id), reads.people(db, table.row.id)
    arrangement = Arrangement(phones.of_table(db, table.row.id))
    return _with_tally(db, replace(table, game=game, people=people, arrangement=arrangement))


def _with_tally(db: Database, table: Table) -> Table:
    winning = table.position.game.rules.winning
    tally = results.tally(db, table.game.id, winning, as_it_stood=not table.in_play)
    return replace(table, tally=tally)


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
