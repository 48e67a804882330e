"""Edits as the log stores them."""

from companion.engine.edits import Edit, NewSetup, Splice
from companion.engine.setup import Who
from companion.engine.values import Value
from companion.storage.rows import from_json, to_json


class _Stored(Value, omit_defaults=True):
    splices: tuple[Splice, ...] = ()
    reseats: tuple[tuple[int, int], ...] = ()
    cut: int | None = None
    people: tuple[Who, ...] = ()
    options: dict[str, str] | None = None
    reorders: bool = False


#: As database 1 has them: one splice, then the reseats and the cut.
_OneSplice = tuple[int, int, tuple[str, ...], tuple[tuple[int, int], ...], int | None]


def write_edit(edit: Edit) -> str:
    setup = edit.setup and (edit.setup.people, dict(edit.setup.options), edit.setup.reorders)
    return to_json(_Stored(edit.splices, edit.reseats, edit.cut, *(setup or ())))


def read_edit(text: str) -> Edit:
    stored = from_json(text, _Stored | _OneSplice)
    if isinstance(stored, tuple):
        return Edit((Splice(*stored[:3]),), *stored[3:])
    setup = NewSetup(stored.people, stored.options or {}, stored.reorders)
    return Edit(stored.splices, stored.reseats, stored.cut, setup if stored.people else None)
