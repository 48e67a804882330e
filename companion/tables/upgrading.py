"""What an upgrade cannot do in SQL, as it needs the rules. It runs before any table is open."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from companion.engine.refusals import Refusal
from companion.formats.marks import first_lineage
from companion.formats.origin import is_unique
from companion.formats.record import write_record
from companion.storage import deleted, hosting, lineages, results
from companion.storage.database import Database, Transaction, in_batches
from companion.storage.rows import GameRow
from companion.tables.entries import save_result
from companion.tables.loading import load_log
from companion.tables.log import Log

Loaded = tuple[GameRow, Log]


def finish_upgrade(db: Database) -> None:
    """If it is killed, the next start goes on with it."""
    if not hosting.keys(db):
        with db.transaction() as tx:
            hosting.make_keys(tx, replace=False)
    if not (outdated := results.outdated(db)):
        return
    for ids in deleted.doubles(db):
        with db.transaction() as tx:
            _keep_one(tx, list(_readable(db, ids)))
    for some in in_batches(outdated):
        with db.transaction() as tx:
            for game, log in _readable(db, some):
                if game.finished:
                    save_result(tx, game.id, log.position, log.entry.at)
                record = write_record(log.position, game.origin)
                lineages.begin_for_game(tx, game.id, first_lineage(record))
                longest = max(each.position.length for each in log.history())
                lineages.game_has_had(tx, game.id, longest)
            for id in some:
                results.mark_current(tx, id)


def _readable(db: Database, ids: Iterable[int]) -> Iterator[Loaded]:
    for id in ids:
        with suppress(Refusal):
            yield load_log(db, id)


def _keep_one(tx: Transaction, games: list[Loaded]) -> None:
    """Database 11 let a club have a game twice, and counted the first that was finished."""
    # Of unfinished ones, the longest.
    games.sort(key=lambda each: (0, 0) if each[0].finished else (1, -each[1].position.length))
    while games:
        kept, *others = games
        games = [each for each in others if not _are_one(kept, each)]
        for game, _log in (each for each in others if _are_one(kept, each)):
            deleted.make_version_of(tx, kept[0].id, game.id)


def _are_one(one: Loaded, other: Loaded) -> bool:
    """Only a typed id, such as 1, can name two games."""
    return is_unique(one[0].uid) or not set(one[0].people).isdisjoint(other[0].people)
