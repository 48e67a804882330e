"""Changes to a table's people and to how it shows things. Undo passes over these."""

from collections.abc import Mapping

from companion.engine.names import clean_name
from companion.engine.setup import Face
from companion.storage import reads, writes
from companion.tables.commands.command import TapStamp, command, commit_and_reload, write_note
from companion.tables.notes import FacesChanged, HintsSwitched, Renamed
from companion.tables.store import Tables
from companion.tables.table import Table


@command
def set_faces(
    tables: Tables, table: Table, tap: TapStamp, kind: str, faces: Mapping[str, Face]
) -> Table:
    note = write_note(table, tap, FacesChanged())
    return commit_and_reload(
        tables, table, note, lambda tx: writes.set_faces(tx, table.row.id, kind, faces)
    )


@command
def set_hints(tables: Tables, table: Table, tap: TapStamp, on: bool) -> Table:
    note = write_note(table, tap, HintsSwitched(on))
    return commit_and_reload(tables, table, note, lambda tx: writes.set_hints(tx, table.row.id, on))


@command
def rename(tables: Tables, table: Table, tap: TapStamp, names: Mapping[int, str]) -> Table:
    old = reads.people(tables.db, table.row.id)
    new = {person: names.get(person, name) for person, name in old.items()}
    changed = [person for person in old if old[person] != new[person]]
    if not changed:
        return table
    for person in changed:
        clean_name(new[person], [name for other, name in new.items() if other != person])
    note = write_note(table, tap, Renamed(tuple((old[each], new[each]) for each in changed)))
    return commit_and_reload(tables, table, note, lambda tx: writes.rename(tx, new))
