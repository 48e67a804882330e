"""Changes to a table's name and to how it shows things. Undo passes over these."""

from collections.abc import Mapping
from typing import Any
from zoneinfo import ZoneInfo

from companion.engine.game import Game
from companion.engine.setup import Face
from companion.formats.setup import check_against_the_rest, check_new_name, with_face
from companion.storage import evenings, reads, writes
from companion.storage.database import Transaction
from companion.tables.commands.command import game_command, table_command
from companion.tables.commands.runner import NOTHING, Writes
from companion.tables.entries import tell
from companion.tables.notes import FacesChanged, HintsSwitched
from companion.tables.store import Tables
from companion.tables.table import AnyTable, Table
from companion.tables.taps import Stale, TapStamp


@game_command
def set_picture(
    tables: Tables, table: Table, tap: TapStamp, card: str, icon: str, was: str
) -> Writes[None]:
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
    tables: Tables, table: AnyTable, tap: TapStamp, game: Game[Any], changed: Mapping[str, Face]
) -> Writes[None]:
    if not (changed and game.unnamed):
        return NOTHING
    known = reads.faces(tables.db, table.row.id, game.id)
    faces = {card: face for card, face in known.items() if card not in changed}
    for card, face in changed.items():
        faces = with_face(game.unnamed, faces, card, *face)
    for card in faces:
        check_against_the_rest(game.unnamed, faces, card)
        check_new_name(game.unnamed, faces, card, known.get(card))

    def write(tx: Transaction) -> None:
        writes.set_faces(tx, table.row.id, game.id, faces)
        tell(tx, table.row.id, FacesChanged(), tap.id)

    return Writes(write)


set_faces = table_command(_change_faces)


@table_command
def set_hints(tables: Tables, table: AnyTable, tap: TapStamp, on: bool) -> Writes[None]:
    def write(tx: Transaction) -> None:
        writes.set_hints(tx, table.row.id, on)
        tell(tx, table.row.id, HintsSwitched(on), tap.id)

    return Writes(write)


@table_command
def name_table(tables: Tables, table: AnyTable, tap: TapStamp, name: str) -> Writes[None]:
    if name == table.row.name:
        return NOTHING
    return Writes(lambda tx: writes.name_table(tx, table.row.id, name))


@table_command
def set_zone(tables: Tables, table: AnyTable, tap: TapStamp, zone: ZoneInfo) -> Writes[None]:
    return Writes(lambda tx: evenings.set_zone(tx, table.row.id, zone))
