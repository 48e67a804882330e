"""The form for a tournament night's terms."""

from companion.engine.names import clean_name
from companion.engine.position import Position
from companion.engine.setup import Setup
from companion.formats.lines import read_number
from companion.formats.setup import read_option
from companion.language import N_, _
from companion.storage.nights import MOST_ROUNDS, NightRow, Terms
from companion.web.forms.fields import GameForm

USUAL_ROUNDS = 3
_NOT_A_NUMBER = N_("{option} must be a number from {least} to {most}, not {word}.")


class TermsForm(GameForm):
    @property
    def table_sizes(self) -> range:
        return range(2, self.game.rules.seats.stop)

    def __getitem__(self, name: str) -> str:
        rules = self.game.rules
        usual = {"rounds": str(USUAL_ROUNDS), "seats": str(rules.seats[-1]), "last": "mixed"}
        return {**rules.versions[rules.latest].defaults, **usual, **self.values}.get(name, "")

    def read(self) -> Terms | None:
        """None if there are `errors`."""
        options = {}
        with self._field("name"):
            name = clean_name(self["name"])
        for option in self.game.options:
            with self._field(option.key):
                options[option.key] = read_option(option, self[option.key])
        with self._field("rounds"):
            rounds = self._number("rounds", _("Rounds"), range(1, MOST_ROUNDS + 1))
        with self._field("seats"):
            seats = self._number("seats", _("Most at a table"), self.table_sizes)
        if self.errors:
            return None
        final = self["last"] == "final"
        if final and rounds == 1:
            self.errors["rounds"] = _("A final needs a round before it.")
            return None
        with self._field("seats"):
            full_table = tuple(f"Player {number}" for number in range(1, seats + 1))
            Position.begin(self.game, Setup(full_table, options, self.game.rules.latest))
            return Terms(name, self.game.id, options, rounds, seats, final)
        return None

    def show(self, night: NightRow) -> None:
        """Terms for another game give only what all games share."""
        terms, self.values["tournament"] = night.terms, night.uid
        last = "final" if terms.final else "mixed"
        self.values |= {"name": terms.name, "rounds": str(terms.rounds), "last": last}
        if terms.kind == self.game.id:
            self.values |= {**terms.options, "seats": str(terms.seats)}

    def _number(self, name: str, title: str, allowed: range) -> int:
        return read_number(self[name].strip(), allowed[0], allowed[-1], _NOT_A_NUMBER, option=title)
