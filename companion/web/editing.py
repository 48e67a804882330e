"""An edit of the past while it is being put together. Like a draft, it lives in the address."""

from collections.abc import Mapping
from urllib.parse import urlencode

from companion.engine.edits import Edit, Trial
from companion.engine.outcome import Standing
from companion.engine.position import Position
from companion.engine.values import replace
from companion.formats.lines import Malformed, read_number
from companion.language import N_, _, ordinal
from companion.tables.commands.moves import EditRequest
from companion.tables.table import Table

MOST_INSERTED = 20


class Editing(EditRequest):
    @classmethod
    def read(cls, query: Mapping[str, str]) -> "Editing":
        def number(name: str) -> int:
            complaint = N_("An entry's place must be a number from {least} to {most}, not {word}.")
            return read_number(query.get(name, "0"), 0, 999_999_999, complaint)

        insert = tuple(filter(None, [*query.get("insert", "").split(";"), query.get("add", "")]))
        if len(insert) > MOST_INSERTED:
            raise Malformed(_("One edit can insert {most} entries at most.", most=MOST_INSERTED))
        cut = number("cut") if "cut" in query else None
        return cls(
            Edit(number("at"), number("remove"), insert, (), cut), number("v"), "shift" in query
        )

    def query(self, view: str = "edit") -> str:
        edit = self.edit
        fields: dict[str, object] = {"view": view, "v": self.began, "at": edit.at}
        fields |= {"remove": edit.remove} if edit.remove else {}
        fields |= {"insert": ";".join(edit.insert)} if edit.insert else {}
        fields |= {"shift": 1} if self.shift else {}
        return urlencode(fields | ({} if edit.cut is None else {"cut": edit.cut}))

    def but(
        self, *, more: int = 0, later: int = 0, cut: int | None = None, shift: bool = False
    ) -> "Editing":
        """The same edit, removing more, or further on, or dropping or shifting what follows."""
        edit = replace(self.edit, at=self.edit.at + later, remove=self.edit.remove + more, cut=cut)
        return replace(self, edit=edit, shift=shift)

    def shift_helps(self, table: Table, trial: Trial) -> bool:
        """Whether moving later entries to other seats would get further than this trial did."""
        if self.shift or not trial.broken:
            return False
        return replace(self, shift=True).try_on(table).position.length > trial.position.length


def score_changes(old: Position, new: Position) -> list[tuple[int, str, str, str]]:
    """Seat, name, before and after, for each player whose score or rank would change."""
    pairs = enumerate(zip(old.outcome.players, new.outcome.players, strict=True))
    changes = ((seat, was.name, _in_brief(was), _in_brief(now)) for seat, (was, now) in pairs)
    return [change for change in changes if change[2] != change[3]]


def _in_brief(player: Standing) -> str:
    total = [] if player.total is None else [str(player.total)]
    return ", ".join([*total, *([ordinal(player.rank)] if player.rank else [])]) or "–"
