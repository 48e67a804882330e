"""The form for a past result: a day, the people, their score sheet and a note."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import reduce

from companion.engine.position import Position
from companion.engine.sheet import Column, Filled, Sheet, Unfilled
from companion.formats.lines import Malformed, read_number
from companion.formats.origin import Dated, Origin, read_note
from companion.language import N_, _
from companion.tables.entries import NewGame
from companion.web.forms.setup import SetupForm


@dataclass
class ResultForm(SetupForm):
    """Names are read as at setup. The cell of row 2 and column 0 is the field `cell2-0`."""

    sheet: Sheet = field(kw_only=True)

    @property
    def seats(self) -> range:
        return range(self.sheet.most_seats or self.game.rules.seats[-1])

    @property
    def rows(self) -> range:
        """Those that have a name."""
        return range(1) if self.sheet.solo else self.seats

    def read_result(self, read_day: Callable[[str], Dated]) -> NewGame | None:
        """None if there are `errors` or `doubts`."""
        people = self._people()
        cells = {seat: self._cells(seat) for seat in self.seats}
        for row in self.rows:
            if any(cell is not None for cell in cells[row]) and not self[f"name{row}"].strip():
                self.errors[f"name{row}"] = _("Type a name, or empty this row.")
        with self._field("date"):
            day = read_day(self["date"])
        with self._field("note"):
            note = read_note(self["note"])
        if self.errors or self.doubts:
            return None
        with self._field("players"):
            if not people:
                raise Malformed(_("Type the name of at least one player."))
            if len(people) < 2 and not self.sheet.solo:
                raise Malformed(_("Type the names of at least two players."))
            rows = list(self.seats if self.sheet.solo else people)
            try:
                played = self.sheet.read(Filled([cells[row] for row in rows], self._ticked()))
            except Unfilled as empty:
                self.errors[f"cell{rows[empty.seat]}-{empty.column}"] = str(empty)
                return None
            start = Position.begin(self.game, self._setup(people.values(), played.options))
            position = reduce(Position.then, played.moves, start)
            return NewGame(position, origin=Origin(date=day, note=note))
        return None

    def _ticked(self) -> list[int]:
        choices = self.sheet.under.choices if self.sheet.under else ()
        return [place for place in range(len(choices)) if self[f"under{place}"]]

    def _cells(self, row: int) -> list[int | None]:
        columns = enumerate(self.sheet.columns)
        return [self._cell(f"cell{row}-{place}", column) for place, column in columns]

    def _cell(self, name: str, column: Column) -> int | None:
        if not (typed := self[name].strip()):
            return None
        if not (numbers := column.numbers or range(len(column.choices))):
            return 1
        with self._field(name):
            complaint = N_("Type a number from {least} to {most}, not {word}.")
            return read_number(typed, numbers[0], numbers[-1], complaint)
        return None
