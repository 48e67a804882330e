"""An edit of the past while it is being put together. Like a draft, it lives in the address."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from urllib.parse import urlencode

from companion.engine.edits import Edit, Trial, try_edit
from companion.engine.errors import Refusal
from companion.engine.move import Move, read_number
from companion.engine.outcome import Standing
from companion.engine.play import Play
from companion.engine.words import ordinal
from companion.tables.log import EDIT, REDO, UNDO
from companion.tables.table import Table

MOST_INSERTED = 20


@dataclass(frozen=True)
class Editing:
    table: Table
    #: The version at which the places in `edit` were counted.
    began: int
    edit: Edit
    shift: bool = False

    @classmethod
    def read(cls, table: Table, query: Mapping[str, str]) -> "Editing":
        def number(name: str) -> int:
            return read_number(query.get(name, "0"), 0, 999_999_999, "An entry's place")

        began = number("v")
        rewritten = any(step.entry.kind in (EDIT, UNDO, REDO) for step in table.since(began))
        if began < table.opened or rewritten:
            raise Refusal(
                "The log was changed meanwhile, so this edit was not made. Begin it again."
            )
        lines = [*query.get("insert", "").split(";"), query.get("add", "")]
        insert = tuple(Move.parse(line) for line in lines if line)
        if len(insert) > MOST_INSERTED:
            raise Refusal(f"One edit can insert {MOST_INSERTED} entries at most.")
        cut = number("cut") if "cut" in query else None
        return cls(
            table, began, Edit(number("at"), number("remove"), insert, (), cut), "shift" in query
        )

    def query(self, view: str = "edit") -> str:
        edit = self.edit
        fields: dict[str, object] = {"view": view, "v": self.began, "at": edit.at}
        fields |= {"remove": edit.remove} if edit.remove else {}
        fields |= {"insert": ";".join(map(str, edit.insert))} if edit.insert else {}
        fields |= {"shift": 1} if self.shift else {}
        return urlencode(fields | ({} if edit.cut is None else {"cut": edit.cut}))

    def but(
        self, *, more: int = 0, later: int = 0, cut: int | None = None, shift: bool = False
    ) -> "Editing":
        """The same edit, removing more, or further on, or dropping or shifting what follows."""
        edit = replace(self.edit, at=self.edit.at + later, remove=self.edit.remove + more, cut=cut)
        return replace(self, edit=edit, shift=shift)

    @property
    def empty(self) -> bool:
        return not (self.edit.remove or self.edit.insert)

    def trial(self) -> Trial:
        return try_edit(self.table.play, self.edit, self.shift)

    def shifted(self, trial: Trial) -> bool:
        """Whether moving later entries to other seats would get further than this trial did."""
        if self.shift or not trial.broken:
            return False
        return try_edit(self.table.play, self.edit, True).play.length > trial.play.length


def score_changes(old: Play, new: Play) -> list[tuple[int, str, str, str]]:
    """Seat, name, before and after, for each player whose standing would change."""
    pairs = enumerate(zip(old.outcome.players, new.outcome.players, strict=True))
    changes = ((seat, was.name, _standing(was), _standing(now)) for seat, (was, now) in pairs)
    return [change for change in changes if change[2] != change[3]]


def _standing(player: Standing) -> str:
    total = [] if player.total is None else [str(player.total)]
    return ", ".join([*total, *([ordinal(player.rank)] if player.rank else [])]) or "–"
