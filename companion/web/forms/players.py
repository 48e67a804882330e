"""The form that says who really played a game."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from companion.engine.setup import Who
from companion.language import _
from companion.web.forms.setup import SetupForm


@dataclass
class PlayersForm(SetupForm):
    """Names are read as at setup, a row for each seat."""

    #: Who the game said that it was when the form was opened, in seat order.
    seated: Sequence[int] = field(kw_only=True)

    @property
    def rows(self) -> range:
        return range(len(self.seated))

    def read_players(self) -> dict[int, Who] | None:
        """None if there are `errors` or `doubts`."""
        people = self._people()
        for row in self.rows:
            if not self[f"name{row}"].strip():
                self.errors[f"name{row}"] = _("Type who played here.")
        if self.errors or self.doubts:
            return None
        return {person: people[row].who for row, person in enumerate(self.seated)}
