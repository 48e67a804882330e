"""The forms for a game's setup and its pictures: what was typed, and what is wrong with it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any

from companion.engine.game import Game
from companion.engine.names import name_key
from companion.engine.people import as_known, names_like, typed_name
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.setup import Face, Setup, Unnamed
from companion.engine.values import Value, replace
from companion.formats.lines import Malformed
from companion.formats.setup import check_against_the_rest, check_new_name, read_option, with_face
from companion.language import _
from companion.tables.entries import NewGame
from companion.tables.matches import Match
from companion.tables.refusals import WhoIsThis
from companion.tables.typed import Named, Typed
from companion.web.forms.fields import GameForm

#: More than any game has seats for.
MOST_ROWS = 12
#: Beside those who are seated. Anyone else is suggested as their name is typed.
MOST_OFFERED = 16
MOST_SUGGESTED = 4
MATCHES = ("0", "2", "3", "5")
#: In place of one of those: the game belongs to the match that is under way.
CARRY_ON = "on"


def modes_asked(game: Game[Any], query: Mapping[str, str]) -> dict[str, str]:
    """A lesson ends in a link to setup, with the modes that suit a first game."""
    asked = (mode for mode in game.modes if query.get(mode.key) in mode.values)
    return {mode.key: query[mode.key] for mode in asked}


class OfferedName(Value):
    """A name to tap."""

    name: str
    #: 0 for a name that was typed.
    person: int
    #: None unless they are seated.
    row: int | None = None


@dataclass
class SetupForm(GameForm):
    """Each player is a row: `name0`, `name1` and so on, clockwise. The numbers may have gaps."""

    #: The table's, which the new game takes as they are.
    faces: Mapping[str, Face]
    #: The table's people by id, the likeliest to play first.
    known: Mapping[int, str] = field(default_factory=dict)
    club: bool = False
    #: At the table, of this game or another.
    match_under_way: Match | None = None
    #: By row.
    doubts: dict[int, WhoIsThis] = field(default_factory=dict)

    def pick(self, people: Sequence[int]) -> None:
        """Fills in the rows."""
        for row, person in enumerate(people):
            name = self.known.get(person, "")
            self.values |= {f"name{row}": name, f"picked{row}": name, f"person{row}": str(person)}

    def seat(self, clockwise: Sequence[int], playing: Sequence[int]) -> None:
        """The first of `playing` starts."""
        seated = [each for each in clockwise if each in playing]
        self.pick(seated)
        starter = next((each for each in playing if each in seated), None)
        self.values["starts"] = str(seated.index(starter) if starter else 0)

    @property
    def rows(self) -> Sequence[int]:
        """Those that the form shows."""
        return self._named_rows

    @cached_property
    def _named_rows(self) -> list[int]:
        found = (re.fullmatch(r"name(0|[1-9][0-9]{0,5})", field) for field in self.values)
        rows = (int(each[1]) for each in found if each and self[each[0]].strip())
        return sorted(rows)[:MOST_ROWS]

    @property
    def offers(self) -> list[OfferedName]:
        """Those who are seated, in their order; then some others, by name."""
        seated = [
            OfferedName(self[f"name{row}"], self._typed(row).person, row) for row in self.rows
        ]
        others = (
            OfferedName(name, person)
            for person, name in self.known.items()
            if not any(each.person == person or each.name == name for each in seated)
        )
        return seated + sorted(islice(others, MOST_OFFERED), key=lambda each: name_key(each.name))

    def suggestions(self, typed: str) -> list[OfferedName]:
        alike = names_like(typed, self.known) if typed.strip() else {}
        return [OfferedName(name, person) for person, name in alike.items()][:MOST_SUGGESTED]

    @property
    def matches(self) -> Sequence[str]:
        return MATCHES

    @property
    def match_to_carry_on(self) -> Match | None:
        match = self.match_under_way
        return match if match and match.game is self.game else None

    @property
    def match(self) -> str:
        """The choice that is ticked."""
        choices = (CARRY_ON, *MATCHES) if self.match_to_carry_on else MATCHES
        return self["match"] if self["match"] in choices else choices[0]

    @property
    def _defaults(self) -> Mapping[str, str]:
        return self.game.rules.versions[self.game.rules.latest].defaults

    def __getitem__(self, name: str) -> str:
        default = "0" if name == "starts" else self._defaults.get(name, "")
        return self.values.get(name, default)

    @property
    def rules_changed(self) -> int:
        return self.game.rules_changed(self.values, self._defaults)

    @property
    def status(self) -> int:
        return 422 if self.errors or self.doubts else 200

    def read(self) -> NewGame | None:
        """None if there are `errors` or `doubts`."""
        people, options = self._people(), {}
        if self["match"] == CARRY_ON and not self.match_to_carry_on:
            self.errors["match"] = _("That match is over. Begin a new one, or play without.")
        carried_on = self.match_to_carry_on if self.match == CARRY_ON else None
        for option in self.game.options:
            with self._field(option.key):
                options[option.key] = read_option(option, self[option.key])
        if not (self.errors or self.doubts):
            with self._field("players"):
                seated = [people[row] for row in self._playing_order(people)]
                setup = self._setup(seated, options)
                with self._field(self._culprit(setup)):
                    return NewGame(
                        Position.begin(self.game, setup),
                        [each.who for each in people.values()],
                        match=carried_on.wins if carried_on else int(self.match),
                        run=carried_on.run if carried_on else None,
                    )
        return None

    def _setup(self, seated: Iterable[Named], options: Mapping[str, str]) -> Setup:
        people = tuple(each.who for each in seated)
        return Setup(people, options, self.game.rules.latest, self.faces, names=self.known)

    def _people(self) -> dict[int, Named]:
        """By row. No two rows are one person, and nobody is a slip for someone in another row."""
        sent = {row: self._typed(row) for row in self._named_rows if row in self.rows}
        names: dict[int, str] = {}
        for row, typed in sent.items():
            with self._field(f"name{row}"):
                text = self.known.get(typed.person, typed.text)
                names[row] = typed_name(text, names.values(), self.known.values())
        names = dict(zip(names, as_known([*names.values()], self.known.values()), strict=True))
        people = {}
        for row, name in names.items():
            taken = {name_key(other) for other in names.values()} - {name_key(name)}
            free = {id: each for id, each in self.known.items() if name_key(each) not in taken}
            with self._field(f"name{row}"):
                try:
                    people[row] = replace(sent[row], text=name).who(free)
                except WhoIsThis as doubt:
                    self.doubts[row] = doubt
        return people

    def _typed(self, row: int) -> Typed:
        """Whoever was picked for this row, or said to be meant, unless it was typed over since."""
        text = self[f"name{row}"]
        meant = self[f"same{row}"] or self[f"person{row}"]
        answer = meant if self[f"picked{row}"] == text else ""
        return Typed.sent(text, answer, self.values.get(f"member{row}"))

    def _culprit(self, setup: Setup) -> str:
        """If these players cannot have this setup, the option to say so at."""
        for key, value in setup.options.items():
            without = replace(setup, options={**setup.options, key: self._defaults[key]})
            with suppress(Refusal):
                if value != self._defaults[key] and Position.begin(self.game, without):
                    return key
        return "players"

    def _playing_order(self, people: Iterable[int]) -> list[int]:
        rows = list(people)
        if not rows:
            raise Malformed(_("Type the name of at least one player."))
        self.game.check_seats(len(rows))
        starter = next((row for row in rows if str(row) == self["starts"]), None)
        if starter is None and self["starts"] != "0":
            raise Malformed(_("Choose who starts from those who are playing."))
        rows = rows if self.game.clockwise else [rows[0], *rows[:0:-1]]
        first = 0 if starter is None else rows.index(starter)
        return rows[first:] + rows[:first]


@dataclass
class FacesForm(GameForm):
    """The pictures and names of the cards that a game's rulebook leaves unnamed."""

    unnamed: Unnamed
    #: Those chosen so far. They stand for the fields that are not among the values.
    faces: Mapping[str, Face]

    def known_face(self, card: str) -> Face:
        return self.faces.get(card) or Face(self.unnamed.placeholders[card].icon, "")

    def face(self, card: str) -> Face:
        icon, name = self.known_face(card)
        return Face(self.values.get(f"{card}-icon", icon), self.values.get(f"{card}-name", name))

    @property
    def changed(self) -> dict[str, Face]:
        faces = {card: self.face(card) for card in self.unnamed.placeholders}
        return {card: face for card, face in faces.items() if face != self.known_face(card)}

    def read(self) -> dict[str, Face]:
        """All of the faces, unless there are `errors`."""
        faces: dict[str, Face] = {}
        for card in self.unnamed.placeholders:
            with self._field(card):
                faces = with_face(self.unnamed, faces, card, *self.face(card))
        for card in faces:
            with self._field(card):
                check_against_the_rest(self.unnamed, faces, card)
                check_new_name(self.unnamed, faces, card, self.faces.get(card))
        return faces
