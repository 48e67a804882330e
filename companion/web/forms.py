"""The setup form: what was typed, what is wrong with it, and the game it makes."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from companion.engine.game import Game
from companion.engine.names import name_key
from companion.engine.people import as_known, likely_meant, typed_name
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.setup import Face, Setup
from companion.engine.values import replace
from companion.formats.lines import Malformed
from companion.formats.setup import check_against_the_rest, check_new_name, read_option, with_face
from companion.language import _
from companion.tables.entries import NewGame
from companion.ui.messages import explain

MOST_PEOPLE = 12
#: With more people than this at a table, those who sit out get no row, and are added by a tap.
MOST_SITTING = 8
MATCHES = ("0", "2", "3", "5")


@dataclass
class SetupForm:
    """`values` stay as typed, so a mistake loses nothing. `errors` go by field name."""

    game: Game[Any]
    values: dict[str, str]
    #: The table's. They stand for the fields that are not among the values.
    faces: Mapping[str, Face]
    #: The table's people, by id.
    known: Mapping[int, str] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)
    #: For each row with a new name that is close to a known one, that person.
    doubts: dict[int, int] = field(default_factory=dict)

    def seat(self, clockwise: Sequence[str], playing: Sequence[str]) -> None:
        """Fills in the rows. The first of `playing` starts."""
        ids = {name: person for person, name in self.known.items()}
        shown = [name for name in clockwise if name in playing or len(clockwise) <= MOST_SITTING]
        for row, name in enumerate(shown[:MOST_PEOPLE]):
            self.values |= {f"name{row}": name, f"person{row}": str(ids.get(name, ""))}
            self.values[f"picked{row}"] = name
            if name not in playing:
                self.values[f"out{row}"] = "on"
            elif name == playing[0]:
                self.values["starts"] = str(row)

    @property
    def rows(self) -> range:
        return range(MOST_PEOPLE)

    @property
    def matches(self) -> Sequence[str]:
        return MATCHES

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
        default = "0" if name in ("starts", "match") else self._defaults.get(name, "")
        return self.values.get(name, default)

    @property
    def rules_changed(self) -> int:
        return self.game.rules_changed(self.values, self._defaults)

    def read(self) -> NewGame | None:
        """None if there are `errors` or `doubts`."""
        people, options = self._people(), {}
        match = int(self["match"]) if self["match"] in MATCHES else 0
        for option in self.game.options:
            with self._field(option.key):
                options[option.key] = read_option(option, self[option.key])
        faces = self.read_faces()
        if not (self.errors or self.doubts):
            with self._field("players"):
                setup = Setup(self._playing_order(people), options, self.game.rules.latest, faces)
                with self._field(self._culprit(setup)):
                    return NewGame(
                        Position.begin(self.game, setup), [*people.values()], match=match
                    )
        return None

    def _people(self) -> dict[int, str]:
        typed: dict[int, str] = {}
        for row in self.rows:
            if name := self._picked(row) or self[f"name{row}"].strip():
                with self._field(f"name{row}"):
                    typed[row] = typed_name(name, typed.values(), self.known.values())
        people = dict(zip(typed, as_known([*typed.values()], self.known.values()), strict=True))
        here, known = set(map(name_key, people.values())), set(map(name_key, self.known.values()))
        absent = {name: id for id, name in self.known.items() if name_key(name) not in here}
        for row, name in people.items():
            answered = self._person(row) == "no" and self[f"picked{row}"] == self[f"name{row}"]
            if not (answered or name_key(name) in known) and (meant := likely_meant(name, absent)):
                self.doubts[row] = absent[meant]
        return people

    def _person(self, row: int) -> str:
        """An id; or "no", for a new name that is said to be no slip."""
        return self[f"same{row}"] or self[f"person{row}"]

    def _picked(self, row: int) -> str:
        """The present name of whoever was picked for this row, unless it was typed over since."""
        ids = {str(each): name for each, name in self.known.items()}
        return ids.get(self._person(row), "") if self[f"picked{row}"] == self[f"name{row}"] else ""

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

    @property
    def shows_faces(self) -> bool:
        cards = self.game.unnamed.placeholders if self.game.unnamed else ()
        return bool(self.changed_faces) or any(card in self.errors for card in cards)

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
                check_new_name(unnamed, faces, card, self.faces.get(card))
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
