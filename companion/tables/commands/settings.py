"""Changes to a table's people and to how it shows things. Undo passes over these."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from companion.engine.game import Game
from companion.engine.names import clean_name
from companion.engine.setup import Face, Setup
from companion.formats.setup import check_against_the_rest, with_face
from companion.storage import reads, writes
from companion.storage.rows import to_json
from companion.storage.writes import Transaction
from companion.tables.commands.command import Write, command
from companion.tables.entries import entry
from companion.tables.log import NOTE
from companion.tables.notes import FacesChanged, HintsSwitched, Note, Renamed
from companion.tables.store import Tables
from companion.tables.table import Table
from companion.tables.taps import Stale, TapStamp


@command
def set_picture(
    tables: Tables, table: Table, tap: TapStamp, card: str, icon: str, was: str
) -> Table:
    """A card that has this picture already gets the other's in exchange."""
    game, faces = table.position.game, table.position.setup.faces
    cards = game.unnamed.placeholders if game.unnamed else {}
    now = {each: faces.get(each) or Face(blank.icon, "") for each, blank in cards.items()}
    if card not in now or now[card].icon not in (was, icon):
        raise Stale(table.since(tap.seen or table.version))
    changed = {
        each: Face(now[card].icon, face.name) for each, face in now.items() if face.icon == icon
    }
    return _change_faces(tables, table, tap, game, changed | {card: Face(icon, now[card].name)})


def _change_faces(
    tables: Tables, table: Table, tap: TapStamp, game: Game[Any], changed: Mapping[str, Face]
) -> Table:
    if not (changed and game.unnamed):
        return table
    known = reads.faces(tables.db, table.row.id, game.id)
    faces = {card: face for card, face in known.items() if card not in changed}
    for card, face in changed.items():
        faces = with_face(game.unnamed, faces, card, *face)
    for card in faces:
        check_against_the_rest(game.unnamed, faces, card)

    def write(tx: Transaction) -> None:
        writes.set_faces(tx, table.row.id, game.id, faces)

    def relabel(setup: Setup) -> None:
        if game.id == table.game.kind:
            setup.faces = faces

    return _save(tables, table, tap, FacesChanged(), write, relabel)


set_faces = command(_change_faces)


@command
def set_hints(tables: Tables, table: Table, tap: TapStamp, on: bool) -> Table:
    def write(tx: Transaction) -> None:
        writes.set_hints(tx, table.row.id, on)

    def relabel(setup: Setup) -> None:
        setup.hints = on

    return _save(tables, table, tap, HintsSwitched(on), write, relabel)


@command
def rename(tables: Tables, table: Table, tap: TapStamp, names: Mapping[int, str]) -> Table:
    old = reads.people(tables.db, table.row.id)
    new = {person: names.get(person, name) for person, name in old.items()}
    changed = {old[person]: new[person] for person in old if old[person] != new[person]}
    if not changed:
        return table
    for person in names.keys() & old.keys():
        clean_name(new[person], [name for other, name in new.items() if other != person])

    def relabel(setup: Setup) -> None:
        setup.players = tuple(changed.get(name, name) for name in setup.players)

    note = Renamed(tuple(changed.items()))
    return _save(tables, table, tap, note, lambda tx: writes.rename(tx, new), relabel)


@command
def name_table(tables: Tables, table: Table, tap: TapStamp, name: str) -> Table:
    if name == table.row.name:
        return table
    tables.commit(lambda tx: writes.name_table(tx, table.row.id, name))
    return replace(table, row=replace(table.row, name=name))


def _save(
    tables: Tables,
    table: Table,
    tap: TapStamp,
    note: Note,
    write: Write,
    relabel: Callable[[Setup], None],
) -> Table:
    """No rule reads these settings, so the game is not replayed: its setups are relabelled."""
    noted = entry(table.version + 1, NOTE, to_json(note), tap.id)

    def write_all(tx: Transaction) -> None:
        writes.append(tx, table.row.id, table.game.id, [] if table.empty else [noted])
        write(tx)

    tables.commit(write_all)
    if table.unreadable:
        return Table.load(tables.db, table.row)
    for setup in table.log.setups():
        relabel(setup)
    return replace(table, log=table.log.then_note(noted)).with_stored_game(tables.db)
