"""A group's whole history as text."""

import json
from collections.abc import Iterator, Sequence

from companion.engine.position import Position
from companion.engine.values import replace
from companion.formats import marks
from companion.formats.history import TITLE
from companion.formats.marks import DeletedMark, PersonMark, VersionMark, write_mark
from companion.formats.origin import Origin
from companion.formats.record import record_text
from companion.games import GAMES
from companion.storage import copies, results
from companion.storage.copies import GameCopy, Person, Score, StoredGame
from companion.storage.database import Database
from companion.storage.rows import TableRow
from companion.tables.loading import load_game
from companion.tables.pacing import paced
from companion.tables.refusals import NoSuchGame
from companion.tables.table import Table


def history_text(db: Database, row: TableRow) -> Iterator[str]:
    """A record at a time, the oldest first; and then what was deleted."""
    yield TITLE + "\n"
    told: dict[str, Person] = {}
    for game in paced(copies.stored(db, results.ids_of_group(db, row.id)[::-1])):
        if not (copy := whole_copy(db, row, game)):
            yield f"# Game {game.id} cannot be read, and is left out.\n\n"
            continue
        if not copy.moves:
            continue
        new = [each for each in game.people if told.get(each.name) is not each]
        told |= {each.name: each for each in new}
        people = (
            PersonMark(each.name, each.uids, dict(each.renames), bool(row.club)) for each in new
        )
        record = record_text(GAMES[copy.kind], copy.setup, copy.origin, copy.moves)
        longest = copy.longest if copy.was_longer else 0
        version = VersionMark(dict(game.lineage), marks.digest(record), copy.fixture, longest)
        yield "".join([*map(write_mark, people), write_mark(version), record, "\n"])
    for each in paced(copies.held(db, row.id)):
        if each.gone and each.played and each.lineage:
            yield write_mark(DeletedMark(each.uid, dict(each.lineage)))


def whole_copies(db: Database, row: TableRow, ids: Sequence[int]) -> dict[int, GameCopy]:
    """Without those that cannot be read."""
    found = ((game.id, whole_copy(db, row, game)) for game in paced(copies.stored(db, ids)))
    return {id: copy for id, copy in found if copy}


def whole_copy(db: Database, row: TableRow, game: StoredGame) -> GameCopy | None:
    """None if it cannot be read. An unfinished game is replayed."""
    copy = game.copy
    if game.whole:
        known = copy.kind in GAMES and copy.setup.rules in GAMES[copy.kind].rules.versions
        return copy if known else None
    try:
        table = load_game(db, row, game.id)
    except NoSuchGame:
        return None
    if not isinstance(table, Table) or table.game.people != tuple(each.id for each in game.people):
        return None
    replayed = copy_of(table.position, copy.origin, copy.fixture, copy.longest)
    return replace(replayed, setup=replace(copy.setup, options=replayed.setup.options))


def copy_of(position: Position, origin: Origin, fixture: str, longest: int) -> GameCopy:
    scores = (
        Score(each.total, each.rank, json.dumps(dict(each.counts))) for each in position.by_person
    )
    return GameCopy(
        kind=position.game.id,
        setup=position.setup,
        origin=origin,
        moves="\n".join(position.lines),
        ending=position.outcome.ending,
        scores=tuple(scores),
        fixture=fixture,
        longest=max(longest, position.length),
    )
