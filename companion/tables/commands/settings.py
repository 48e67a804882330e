"""Changes to a table's name and to how it shows things. Undo passes over these."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from zoneinfo import ZoneInfo

from companion.engine.game import Game
from companion.engine.setup import Face
from companion.formats.setup import check_against_the_rest, check_new_name, with_face
from companion.storage import evenings, reads, writes
from companion.storage.database import Transaction
from companion.tables.commands.command import command, commit_beside, tapped_game
from companion.tables.commands.games import commit_and_reload, write_note
from companion.tables.notes import FacesChanged, HintsSwitched
from companion.tables.store import Tables
from companion.tables.table import AnyTable
from companion.tables.taps import Stale, TapStamp


@command
def set_picture(
    tables: Tables, table: AnyTable, tap: TapStamp, card: str, icon: str, was: str
) -> AnyTable:
    """A card that has this picture already gets the other's in exchange."""
    opened = tapped_game(tables, table, tap)
    game, faces = opened.position.game, opened.position.setup.faces
    cards = game.unnamed.placeholders if game.unnamed else {}
    now = {each: faces.get(each) or Face(blank.icon, "") for each, blank in cards.items()}
    if card not in now or now[card].icon not in (was, icon):
        raise Stale(opened.since(tap.seen or table.version))
    changed = {
        each: Face(now[card].icon, face.name) for each, face in now.items() if face.icon == icon
    }
    return _change_faces(tables, table, tap, game, changed | {card: Face(icon, now[card].name)})


def _change_faces(
    tables: Tables, table: AnyTable, tap: TapStamp, game: Game[Any], changed: Mapping[str, Face]
) -> AnyTable:
    if not (changed and game.unnamed):
        return table
    known = reads.faces(tables.db, table.row.id, game.id)
    faces = {card: face for card, face in known.items() if card not in changed}
    for card, face in changed.items():
        faces = with_face(game.unnamed, faces, card, *face)
    for card in faces:
        check_against_the_rest(game.unnamed, faces, card)
        check_new_name(game.unnamed, faces, card, known.get(card))

    def write(tx: Transaction) -> None:
        writes.set_faces(tx, table.row.id, game.id, faces)

    return commit_and_reload(tables, table, write_note(table, tap, FacesChanged()), write)


set_faces = command(_change_faces)


@command
def set_hints(tables: Tables, table: AnyTable, tap: TapStamp, on: bool) -> AnyTable:
    def write(tx: Transaction) -> None:
        writes.set_hints(tx, table.row.id, on)

    return commit_and_reload(tables, table, write_note(table, tap, HintsSwitched(on)), write)


@command
def name_table(tables: Tables, table: AnyTable, tap: TapStamp, name: str) -> AnyTable:
    if name == table.row.name:
        return table
    tables.commit(lambda tx: writes.name_table(tx, table.row.id, name))
    return replace(table, row=replace(table.row, name=name))


@command
def set_zone(tables: Tables, table: AnyTable, tap: TapStamp, zone: ZoneInfo) -> AnyTable:
    return commit_beside(tables, table, lambda tx: evenings.set_zone(tx, table.row.id, zone))
