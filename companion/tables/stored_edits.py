"""Edits as the log stores them. People go by id, since their names can change."""

from collections.abc import Mapping

from companion.engine.edits import Edit, NewSetup, Splice
from companion.engine.names import name_key
from companion.engine.values import Value
from companion.storage.rows import Garbled, from_json, to_json


class _Stored(Value, omit_defaults=True):
    splices: tuple[Splice, ...] = ()
    reseats: tuple[tuple[int, int], ...] = ()
    cut: int | None = None
    people: tuple[int, ...] = ()
    options: dict[str, str] | None = None
    reorders: bool = False


#: As database 1 has them: one splice, then the reseats and the cut.
_OneSplice = tuple[int, int, tuple[str, ...], tuple[tuple[int, int], ...], int | None]


def write_edit(edit: Edit, people: Mapping[int, str]) -> str:
    if not edit.setup:
        return to_json(_Stored(edit.splices, edit.reseats, edit.cut))
    ids = {name_key(name): person for person, name in people.items()}
    seated = tuple(ids[name_key(name)] for name in edit.setup.players)
    setup = seated, dict(edit.setup.options), edit.setup.reorders
    return to_json(_Stored(edit.splices, edit.reseats, edit.cut, *setup))


def read_edit(text: str, people: Mapping[int, str]) -> Edit:
    stored = from_json(text, _Stored | _OneSplice)
    if isinstance(stored, tuple):
        return Edit((Splice(*stored[:3]),), *stored[3:])
    if not people.keys() >= set(stored.people):
        raise Garbled("an edit seats someone unknown")
    players = tuple(people[each] for each in stored.people)
    setup = NewSetup(players, stored.options or {}, stored.reorders)
    return Edit(stored.splices, stored.reseats, stored.cut, setup if stored.people else None)
