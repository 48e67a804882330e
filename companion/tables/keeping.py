"""Changes to a table: which game is on it, its people and its settings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.names import clean_name, name_key
from companion.engine.play import Play
from companion.engine.setup import Face
from companion.storage import reads, writes
from companion.storage.writes import Transaction
from companion.tables.entries import add_game, clockwise_order, entry
from companion.tables.log import NOTE, RESUME, START
from companion.tables.service import Sent, Tables, change
from companion.tables.table import NoSuchGame, Table

Write = Callable[[Transaction], None]


@change
def start(tables: Tables, table: Table, sent: Sent, play: Play, clockwise: Sequence[str]) -> Table:
    return _saved(tables, table, _starting(table, sent, play, clockwise))


@change
def bring_in(tables: Tables, table: Table, sent: Sent, play: Play) -> Table:
    """An imported game. The table keeps its seating, and the faces that it has chosen."""
    seated = reads.seating(tables.db, table.row.id)
    known = set(map(name_key, seated))
    newcomers = [name for name in clockwise_order(play) if name_key(name) not in known]
    faces = reads.faces(tables.db, table.row.id, play.game.id) or play.setup.faces
    play = replace(play, setup=replace(play.setup, faces=faces))
    return _saved(tables, table, _starting(table, sent, play, [*seated, *newcomers]))


@change
def rematch(tables: Tables, table: Table, sent: Sent) -> Table:
    sent.check_current(table)
    if not table.play.outcome.finished:
        raise IllegalMove("This game is not over yet.")
    return _saved(tables, table, _starting(table, sent, table.play.rematch(), (), table.game.id))


@change
def resume(tables: Tables, table: Table, sent: Sent, game_id: int) -> Table:
    sent.check_current(table)
    if game_id == table.game.id:
        return table
    Table.load(tables.db, table.row, game_id).check_readable()
    return _saved(tables, table, _logging(table, sent, RESUME, game_id=game_id))


@change
def delete_game(tables: Tables, table: Table, sent: Sent, game_id: int) -> Table:
    """A table always has a game: if this one is on it, the latest other or a new one follows."""
    if game_id != table.game.id:
        if not reads.has_game(tables.db, table.row.id, game_id):
            raise NoSuchGame
        first = _logging(table, sent, NOTE, "A game was deleted from the history.")
    elif other := reads.latest_game_id(tables.db, table.row.id, but=game_id):
        first = _logging(table, sent, RESUME, game_id=other)
    else:
        seating = clockwise_order(table.play) if table.unreadable else ()
        first = _starting(table, sent, table.play.at(0), seating)
    return _saved(tables, table, first, lambda tx: writes.delete_game(tx, game_id))


@change
def set_faces(
    tables: Tables, table: Table, sent: Sent, kind: str, faces: Mapping[str, Face]
) -> Table:
    note = _logging(table, sent, NOTE, "Cards were given new names or pictures.")
    return _saved(tables, table, note, lambda tx: writes.set_faces(tx, table.row.id, kind, faces))


@change
def set_hints(tables: Tables, table: Table, sent: Sent, on: bool) -> Table:
    note = _logging(table, sent, NOTE, f"Hints were switched {'on' if on else 'off'}.")
    return _saved(tables, table, note, lambda tx: writes.set_hints(tx, table.row.id, on))


@change
def rename(tables: Tables, table: Table, sent: Sent, names: Mapping[int, str]) -> Table:
    old = reads.people(tables.db, table.row.id)
    new = {person: names.get(person, name) for person, name in old.items()}
    changed = [person for person in old if old[person] != new[person]]
    if not changed:
        return table
    for person in changed:
        clean_name(new[person], [name for other, name in new.items() if other != person])
    note = _logging(table, sent, NOTE, " ".join(f"{old[p]} is now {new[p]}." for p in changed))
    return _saved(tables, table, note, lambda tx: writes.rename(tx, new))


def _starting(
    table: Table, sent: Sent, play: Play, clockwise: Sequence[str], rematch_of: int | None = None
) -> Write:
    first = entry(table.version + 1, START, tap=sent.id)
    return lambda tx: add_game(tx, table.row.id, play, clockwise, first, rematch_of)


def _logging(table: Table, sent: Sent, kind: str, text: str = "", game_id: int = 0) -> Write:
    new = entry(table.version + 1, kind, text, sent.id)
    return lambda tx: writes.append(tx, table.row.id, game_id or table.game.id, [new])


def _saved(tables: Tables, table: Table, *steps: Write) -> Table:
    tables.commit(lambda tx: [step(tx) for step in steps])
    return Table.load(tables.db, table.row)
