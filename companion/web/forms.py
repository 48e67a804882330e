"""The setup form: what was typed, what is wrong with it, and the game it makes."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from companion.engine.game import Game
from companion.engine.names import clean_name
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.setup import Choice, Face, Option, Setup
from companion.engine.values import replace
from companion.formats.lines import Malformed
from companion.formats.setup import check_against_the_rest, read_option, with_face
from companion.language import _
from companion.ui.messages import explain

MOST_PEOPLE = 12


@dataclass
class SetupForm:
    """`values` stay as typed, so a mistake loses nothing. `errors` go by field name."""

    game: Game[Any]
    values: dict[str, str]
    #: The table's. They stand for the fields that are not among the values.
    faces: Mapping[str, Face]
    errors: dict[str, str] = field(default_factory=dict)

    @classmethod
    def remembered(
        cls,
        game: Game[Any],
        clockwise: Sequence[str],
        playing: Sequence[str],
        options: Mapping[str, str],
        faces: Mapping[str, Face],
    ) -> "SetupForm":
        values = dict(options)
        for row, name in enumerate(clockwise):
            values[f"name{row}"] = name
            if name not in playing:
                values[f"out{row}"] = "on"
            elif name == playing[0]:
                values["starts"] = str(row)
        return cls(game, values, faces)

    @property
    def rows(self) -> range:
        return range(MOST_PEOPLE)

    @property
    def modes(self) -> list[Choice]:
        return [each for each in self.game.options if isinstance(each, Choice) and each.details]

    @property
    def rows_shown(self) -> int:
        """Those in use, and one to spare while the game has a seat for it."""
        used = [row for row in self.rows if self[f"name{row}"]]
        playing = sum(not self[f"out{row}"] for row in used)
        return max(2, max(used, default=0) + 1 + (playing < self.game.rules.seats[-1]))

    @property
    def _defaults(self) -> Mapping[str, str]:
        return self.game.rules.versions[self.game.rules.latest].defaults

    def __getitem__(self, name: str) -> str:
        default = "0" if name == "starts" else self._defaults.get(name, "")
        return self.values.get(name, default)

    def changed(self, options: Sequence[Option]) -> int:
        return sum(self[option.key] != self._defaults[option.key] for option in options)

    def read(self) -> tuple[Position, list[str]] | None:
        """The game, and everyone at the table clockwise; or None, with `errors` filled in."""
        people: dict[int, str] = {}
        for row in self.rows:
            if self[f"name{row}"].strip():
                with self._field(f"name{row}"):
                    people[row] = clean_name(self[f"name{row}"], people.values())
        options = {}
        for option in self.game.options:
            with self._field(option.key):
                options[option.key] = read_option(option, self[option.key])
        faces = self.read_faces()
        if not self.errors:
            with self._field("players"):
                setup = Setup(self._playing_order(people), options, self.game.rules.latest, faces)
                with self._field(self._culprit(setup)):
                    return Position.begin(self.game, setup), list(people.values())
        return None

    def _culprit(self, setup: Setup) -> str:
        """If these players cannot have this setup, the option to say so at."""
        for key, value in setup.options.items():
            without = replace(setup, options={**setup.options, key: self._defaults[key]})
            with suppress(Refusal):
                if value != self._defaults[key] and Position.begin(self.game, without):
                    return key
        return "players"

    def known_face(self, card: str) -> Face:
        assert self.game.unnamed
        return self.faces.get(card) or Face(self.game.unnamed.placeholders[card].icon, "")

    def face(self, card: str) -> Face:
        icon, name = self.known_face(card)
        return Face(self.values.get(f"{card}-icon", icon), self.values.get(f"{card}-name", name))

    @property
    def changed_faces(self) -> dict[str, Face]:
        cards = self.game.unnamed.placeholders if self.game.unnamed else ()
        return {card: self.face(card) for card in cards if self.face(card) != self.known_face(card)}

    def read_faces(self) -> dict[str, Face]:
        faces: dict[str, Face] = {}
        unnamed = self.game.unnamed
        for card in unnamed.placeholders if unnamed else ():
            assert unnamed
            with self._field(card):
                faces = with_face(unnamed, faces, card, *self.face(card))
        for card in faces:
            assert unnamed
            with self._field(card):
                check_against_the_rest(unnamed, faces, card)
        return faces

    def _playing_order(self, people: Mapping[int, str]) -> tuple[str, ...]:
        rows = [row for row in people if not self[f"out{row}"]]
        if not rows:
            raise Malformed(_("Type the name of at least one player."))
        self.game.check_seats(len(rows))
        starter = next((row for row in rows if str(row) == self["starts"]), None)
        if starter is None and self["starts"] != "0":
            raise Malformed(_("Choose who starts from those who are playing."))
        rows = rows if self.game.clockwise else [rows[0], *rows[:0:-1]]
        first = 0 if starter is None else rows.index(starter)
        return tuple(people[row] for row in rows[first:] + rows[:first])

    @contextmanager
    def _field(self, name: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.errors[name] = explain(refusal)
