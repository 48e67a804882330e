"""The form for a tournament night's terms."""

from companion.engine.names import clean_name
from companion.formats.lines import read_number
from companion.formats.setup import read_option
from companion.language import N_, _
from companion.storage.nights import MOST_ROUNDS, Terms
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
        # A mode may have room for fewer than the game has.
        limits = [mode.most_players.get(options[mode.key], seats) for mode in self.game.modes]
        return Terms(name, self.game.id, options, rounds, min([seats, *limits]), final)

    def _number(self, name: str, title: str, allowed: range) -> int:
        return read_number(self[name].strip(), allowed[0], allowed[-1], _NOT_A_NUMBER, option=title)
