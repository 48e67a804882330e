"""Checking a history's records, and telling which of them a group has already."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, groupby
from operator import itemgetter

from companion.engine.names import name_key
from companion.engine.people import as_known, person_key
from companion.engine.setup import Face, Setup
from companion.engine.values import Value, replace
from companion.formats.history import MOST_NAMES, split_history
from companion.formats.lines import BadRecord
from companion.formats.origin import Dated
from companion.formats.record import Record, TooLarge
from companion.games import GAMES
from companion.history.transfer.exporting import stored_game
from companion.language import _, in_figures
from companion.storage import imports, reads
from companion.storage.database import Database, in_batches
from companion.storage.imports import Incoming, Score
from companion.storage.rows import TableRow
from companion.tables.entries import clockwise_order
from companion.tables.pacing import paced
from companion.tables.refusals import NoSuchGame

#: Begins the id that a dated record gets from its content, if it has none.
_BY_CONTENT = "typed-"
#: One copy of each set of faces. Nearly every record repeats the one before.
_Boxes = dict[tuple[tuple[str, Face], ...], Mapping[str, Face]]


@dataclass
class Progress:
    """In games."""

    total: int = 0
    checked: int = 0
    saved: int = 0


class Disputed(Value):
    game_id: int
    kind: str
    players: tuple[str, ...]
    #: The one that it has here.
    evening: str


def read_history(text: str, progress: Progress) -> list[Incoming]:
    """Raises BadRecord at the first line that is wrong."""
    parts, games, names = split_history(text, paced), [], set[str]()
    progress.total = len(parts)
    alike: Counter[str] = Counter()
    boxes: _Boxes = {}
    for part in paced(parts):
        game = _incoming(part.read(GAMES, paced), boxes)
        if game.origin.date and not game.origin.id:
            # Two games on one day can be just the same, and in one file they are two.
            content = _content(game.kind, game.setup, game.moves, game.origin.date)
            alike[content] += 1
            uid = f"{_BY_CONTENT}{content}-{alike[content]}"
            game = replace(game, origin=replace(game.origin, id=uid))
        names.update(map(name_key, game.setup.players))
        if len(names) > MOST_NAMES:
            complaint = _("A history has {most} people at most.", most=in_figures(MOST_NAMES))
            raise BadRecord(part.line, TooLarge(complaint))
        games.append(game)
        progress.checked += 1
    return games


def each_once(games: Iterable[Incoming], had: Iterable[str] = ()) -> list[Incoming]:
    seen, kept = set(had), []
    for game in games:
        if game.origin.id not in seen:
            kept.append(game)
        if game.origin.id:
            seen.add(game.origin.id)
    return kept


def missing(db: Database, row: TableRow, games: Sequence[Incoming]) -> list[Incoming]:
    """Those that the table's group does not have, with their players as it spells them."""
    named = {game.origin.id for game in games}
    # For each date, the contents of the stored games that no record has been matched with yet.
    unmatched: dict[str, Counter[str]] = {}
    kept = []
    for game in paced(each_once(games, imports.uids(db, row.id))):
        dated, uid = game.origin.date, game.origin.id or ""
        if dated and uid.startswith(_BY_CONTENT):
            if str(dated) not in unmatched:
                stored = imports.games_dated(db, row.id, dated)
                others = (game_id for game_id, its_uid in stored if its_uid not in named)
                unmatched[str(dated)] = _contents(db, row, others)
            content = _content(game.kind, game.setup, game.moves, dated)
            unmatched[str(dated)][content] -= 1
            if unmatched[str(dated)][content] >= 0:
                continue
        kept.append(game)
    return _respelt(kept, reads.people(db, row.id).values())


def disputed(db: Database, row: TableRow, games: Sequence[Incoming]) -> list[Disputed]:
    """The group's games that have another result or evening in the file."""
    ended = {game.origin.id: game for game in games if game.ending and game.origin.id}
    rows = chain.from_iterable(imports.placings(db, row.id, some) for some in in_batches([*ended]))
    found = []
    for (uid, game_id, evening), seats in paced(groupby(rows, itemgetter(0, 1, 2))):
        game = ended[uid]
        its_evening = game.origin.date and game.origin.date.evening
        is_moved = its_evening and str(its_evening) != evening
        if is_moved or [seat[3:] for seat in seats] != [(s.total, s.rank) for s in game.scores]:
            found.append(Disputed(game_id, game.kind, game.setup.players, evening))
    return found


def names_in(games: Iterable[Incoming]) -> list[str]:
    """Each person once, as they are first spelt."""
    names: dict[str, str] = {}
    for game in paced(games):
        for name in game.setup.players:
            names.setdefault(name_key(name), name)
    return list(names.values())


def _respelt(games: Sequence[Incoming], known: Iterable[str]) -> list[Incoming]:
    names = names_in(games)
    spelling = dict(zip(map(name_key, names), as_known(names, known), strict=True))

    def respelt(setup: Setup) -> Setup:
        return replace(setup, people=tuple(spelling[name_key(name)] for name in setup.players))

    return [replace(game, setup=respelt(game.setup)) for game in paced(games)]


def _incoming(record: Record, boxes: _Boxes) -> Incoming:
    position, faces = record.position, record.position.setup.faces
    scores = (
        Score(each.total, each.rank, json.dumps(dict(each.counts))) for each in position.by_person
    )
    return Incoming(
        kind=position.game.id,
        setup=replace(position.setup, faces=boxes.setdefault(tuple(faces.items()), faces)),
        origin=record.origin,
        moves="\n".join(position.lines),
        length=position.length,
        ending=position.outcome.ending,
        scores=tuple(scores),
        clockwise=clockwise_order(position),
    )


def _contents(db: Database, row: TableRow, game_ids: Iterable[int]) -> Counter[str]:
    found: Counter[str] = Counter()
    for game_id in paced(game_ids):
        with suppress(NoSuchGame):
            if table := stored_game(db, row, game_id):
                game, position = table.game, table.position
                moves = "\n".join(position.lines)
                found[_content(game.kind, position.setup, moves, game.date)] += 1
    return found


def _content(kind: str, setup: Setup, moves: str, dated: Dated) -> str:
    players = [person_key(name) for name in setup.players]
    facts = [kind, setup.rules, players, sorted(setup.options.items()), moves, str(dated)]
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:24]
