"""Making a table from what is stored. Given an earlier version, only its new entries are folded."""

import logging

from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.values import replace
from companion.formats.setup import find_option, read_option
from companion.games import GAMES
from companion.storage import phones, reads, results, waiting
from companion.storage.database import Database
from companion.storage.rows import GameRow, Garbled, TableRow
from companion.tables.arrangement import Arrangement
from companion.tables.log import RESUME, START, Log
from companion.tables.refusals import NoSuchGame, UnknownGame
from companion.tables.table import AnyTable, EmptyTable, Table, UnreadableTable
from companion.tables.waiting_list import WaitingList

logger = logging.getLogger(__name__)


def load_table(db: Database, row: TableRow, earlier: AnyTable | None = None) -> AnyTable:
    """With the game in play."""
    game_id, version = reads.present(db, row.id)
    return load_game(db, row, game_id, earlier) if game_id else EmptyTable(row, version)


def load_game(
    db: Database, row: TableRow, game_id: int, earlier: AnyTable | None = None
) -> Table | UnreadableTable:
    """Any game of the table's group. The row stays this table's, so no other link is in reach."""
    try:
        with db.at_one_moment():
            if not (owner := reads.table_of_game(db, row.id, game_id)):
                raise NoSuchGame()
            here, (present, version) = owner.id == row.id, reads.present(db, row.id)
            in_play, before = game_id == present, reads.game_before(db, row.id)
            arrangement = Arrangement(phones.of_table(db, row.id))
            waiting_list = WaitingList(
                waiting.arrivals(db, game_id), waiting.sitting_out(db, game_id)
            )
            game, people = reads.game(db, game_id), reads.people(db, row.id)
            if isinstance(earlier, Table) and _folds_alike(earlier.game, game):
                log, people = earlier.log, _brought_up_to_date(earlier.people, people)
            else:
                log = _beginning(db, game, people)
            entries = reads.entries(db, game_id, after=log.entry.version)
        log = _checked(log.then_all(entries), game)
    except NoSuchGame:
        raise
    except Refusal as cause:
        logger.warning("Game %d cannot be read, and is left as it is: %r", game_id, cause)
        return UnreadableTable(row, version, game_id, cause, here)
    opened = next(
        each.entry.version
        for each in log.history()
        if each.entry.kind in (START, RESUME) or not each.before
    )
    tally, winning = results.NO_TALLY, log.position.game.rules.winning
    if game.finished:
        tally = results.tally(db, game_id, winning, as_it_stood=not in_play)
    return Table(
        row=row,
        version=version,
        game=game,
        log=log,
        waiting_list=waiting_list,
        arrangement=arrangement,
        people=people,
        opened=opened,
        in_play=in_play,
        played_here=here,
        game_before=before if in_play else None,
        tally=tally,
    )


def load_log(db: Database, game_id: int) -> tuple[GameRow, Log]:
    """Of any game, even a deleted one. Raises a Refusal if it cannot be read."""
    game = reads.game(db, game_id)
    log = _beginning(db, game, reads.people(db, game.table_id))
    return game, _checked(log.then_all(reads.entries(db, game_id, log.entry.version)), game)


def _brought_up_to_date(names: dict[int, str], now: dict[int, str]) -> dict[int, str]:
    """In place, as every position of the log shows them."""
    names.clear()
    names.update(now)
    return names


def _checked(log: Log, game: GameRow) -> Log:
    if log.position.setup.people != game.people:
        raise Garbled("its log seats other people")
    return log


def _folds_alike(one: GameRow, other: GameRow) -> bool:
    """A log depends on these, beside its entries."""
    mine, theirs = ((g.id, g.rewrites, g.setup.faces, g.setup.hints) for g in (one, other))
    return mine == theirs


def _beginning(db: Database, stored: GameRow, people: dict[int, str]) -> Log:
    if stored.kind not in GAMES:
        raise UnknownGame()
    game, setup = GAMES[stored.kind], replace(stored.setup, names=people)
    if began := reads.beginning(db, stored.id):
        setup = replace(setup, people=began.people, options=began.options)
    for key, value in setup.options.items():
        read_option(find_option(game, key), value)
    return Log(reads.first_entry(db, stored.id), Position.gather(game, setup))
