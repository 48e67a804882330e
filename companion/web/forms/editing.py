"""An edit of the past while it is being put together. Like a draft, it lives in the address.

The fields `at`, `remove` and `insert` are the splice being worked on, and `add` is one more line
for it. `earlier` has the splices before it, `setup` any new order or house rules, and `given` the
later entries that are said to be another player's.
"""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from companion.engine.edits import Edit, NewSetup, Splice
from companion.engine.position import Position
from companion.engine.values import replace
from companion.formats.lines import Malformed, read_number
from companion.formats.setup import find_option, read_option
from companion.language import N_, _
from companion.storage.rows import Garbled, from_json, to_json
from companion.tables.commands.moves import EditRequest

#: The address has to hold them all.
MOST_INSERTED = 60
MOST_SPLICES = 40


class Editing(EditRequest):
    #: The entries after the splice are said to be no answer to the card that it puts in.
    unanswered: bool = False

    @classmethod
    def read(cls, query: Mapping[str, str], position: Position) -> "Editing":
        def number(name: str) -> int:
            complaint = N_("An entry's place must be a number from {least} to {most}, not {word}.")
            return read_number(query.get(name, "0"), 0, 999_999_999, complaint)

        try:
            earlier = from_json(query.get("earlier", "[]"), tuple[Splice, ...])
            setup = from_json(query.get("setup", "null"), NewSetup | None)
            given = from_json(query.get("given", "[]"), tuple[tuple[int, int], ...])
        except Garbled:
            raise Malformed(_("This address is not a whole edit. Begin it again.")) from None
        lines = tuple(filter(None, [*query.get("insert", "").split(";"), query.get("add", "")]))
        splices = (*earlier, Splice(number("at"), number("remove"), lines))
        if len(splices) > MOST_SPLICES or sum(len(s.insert) for s in splices) > MOST_INSERTED:
            raise Malformed(_("That is too much for one edit. Apply it as far as it goes."))
        cut = number("cut") if "cut" in query else None
        edit = Edit(splices, given, cut, setup and _checked(setup, position))
        return cls(edit, number("v"), "shift" in query, "unanswered" in query)

    @classmethod
    def of_entry(cls, version: int, place: int) -> "Editing":
        return cls(Edit((Splice(place),)), version)

    @property
    def splice(self) -> Splice:
        return self.edit.splices[-1]

    @property
    def at_entry(self) -> bool:
        """An entry has been chosen, but not yet what to do about it."""
        untouched = not (self.splice.remove or self.splice.insert)
        return untouched and not (self.edit.setup and len(self.edit.splices) == 1)

    def query(self, view: str = "edit") -> str:
        edit, splice = self.edit, self.splice
        fields = {
            "remove": splice.remove,
            "insert": ";".join(splice.insert),
            "earlier": edit.splices[:-1] and to_json(edit.splices[:-1]),
            "setup": edit.setup and to_json(edit.setup),
            "given": edit.reseats and to_json(edit.reseats),
            "shift": int(self.shift),
            "unanswered": int(self.unanswered),
        }
        given = {"view": view, "v": self.began, "at": splice.at}
        given |= {key: value for key, value in fields.items() if value}
        return urlencode(given | ({} if edit.cut is None else {"cut": edit.cut}))

    def removing(self, entries: int = 1) -> "Editing":
        return self._with_splice(replace(self.splice, remove=self.splice.remove + entries))

    def after_entry(self) -> "Editing":
        return self._with_splice(replace(self.splice, at=self.splice.at + 1))

    def also_at(self, place: int) -> "Editing":
        """Going on to a later place."""
        splices = (*self.edit.splices, Splice(place))
        return replace(self._with_edit(splices=splices, cut=None), unanswered=False)

    def cut_at(self, place: int) -> "Editing":
        return self._with_edit(cut=place)

    def shifted(self) -> "Editing":
        return replace(self, shift=True)

    def given_to(self, place: int, seat: int) -> "Editing":
        """That later entry is this player's, and the rest follow from that."""
        return self._with_edit(reseats=(*self.edit.reseats, (place, seat))).shifted()

    def keeping(self, line: str) -> "Editing":
        """The chosen entry stays, and is not asked about again."""
        return self._with_splice(replace(self.splice, remove=1, insert=(line,)))

    def not_answered(self) -> "Editing":
        return replace(self, unanswered=True)

    def with_setup(self, setup: NewSetup) -> "Editing":
        return self._with_edit(setup=setup)

    def undone(self) -> str:
        """The address of the step before this one."""
        splice, earlier = self.splice, self.edit.splices[:-1]
        if self.edit.cut is not None:
            return self._with_edit(cut=None).query()
        if splice.end in dict(self.edit.reseats):
            before = self._with_edit(reseats=self.edit.reseats[:-1])
            if splice.end in dict(before.edit.reseats):
                return before.query("share")
            return replace(before, shift=False).query("pick")
        if splice.insert:
            before = self._with_splice(replace(splice, insert=splice.insert[:-1]))
            return replace(before, unanswered=False).query("pick")
        if earlier:
            return self._with_edit(splices=earlier).query()
        if self.edit.setup:
            return replace(self, shift=False).query(setup_view(self.edit.setup))
        return Editing.of_entry(self.began, splice.at).query() if splice.remove else "view=log"

    def _with_splice(self, splice: Splice) -> "Editing":
        return self._with_edit(splices=(*self.edit.splices[:-1], splice))

    def _with_edit(self, **changes: Any) -> "Editing":
        return replace(self, edit=replace(self.edit, **changes))


def setup_view(setup: NewSetup) -> str:
    """The screen on which this change is made."""
    return "order" if setup.reorders else "rules"


def _checked(setup: NewSetup, position: Position) -> NewSetup:
    game = position.game
    options = {key: read_option(find_option(game, key), v) for key, v in setup.options.items()}
    if any(not find_option(game, key).house_rule for key in options):
        raise Malformed(_("That cannot be changed in a game that has begun."))
    if not (setup.reorders or options):
        raise Malformed(_("This address is not a whole edit. Begin it again."))
    return replace(setup, options=options)
