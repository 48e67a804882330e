"""What is settled before the first move: players, options and the look of unnamed cards."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from companion.engine.errors import BadSetup
from companion.engine.move import read_number, read_word
from companion.engine.names import clean_name
from companion.engine.words import listing, quoted


class Face(NamedTuple):
    """How a card is shown. `icon` is a symbol of the sprite."""

    icon: str
    name: str


@dataclass(frozen=True)
class Setup:
    players: tuple[str, ...]
    options: Mapping[str, str]
    rules: int = 1
    # These are the table's, and change only what is shown.
    faces: Mapping[str, Face] = field(default_factory=dict)
    hints: bool = True


@dataclass(frozen=True)
class Choice:
    """An option with a few values, each with its label. The first is the default."""

    key: str
    title: str
    values: Mapping[str, str]
    house_rule: bool = True

    @property
    def default(self) -> str:
        return next(iter(self.values))

    def read(self, typed: str) -> str:
        return read_word(typed.strip().lower(), self.values, f"a value of {self.key}")


@dataclass(frozen=True)
class Amount:
    """An option that is a whole number."""

    key: str
    title: str
    default: str
    least: int
    most: int
    house_rule: bool = True

    def read(self, typed: str) -> str:
        return str(read_number(typed.strip(), self.least, self.most, self.title))


Option = Choice | Amount


@dataclass(frozen=True)
class Unnamed:
    """Cards that a table gives its own faces to."""

    title: str
    placeholders: Mapping[str, Face]
    icons: tuple[str, ...]
    other_names: tuple[str, ...]

    def with_face(
        self, faces: Mapping[str, Face], card: str, icon: str, name: str
    ) -> dict[str, Face]:
        """Check one more face against those chosen so far. Blanks fall back to something."""
        placeholder = self.placeholders[read_word(card, self.placeholders, "an unnamed card")]
        others = [face for key, face in {**self.placeholders, **faces}.items() if key != card]
        icon = icon or placeholder.icon
        if icon not in (*self.icons, placeholder.icon):
            raise BadSetup(f"{quoted(icon)} is not a picture. Use {listing(self.icons, 'or')}.")
        if any(face.icon == icon for face in others):
            raise BadSetup(f"Two cards have the {icon} picture. Give each its own.")
        name = name.strip() or (icon.capitalize() if icon in self.icons else placeholder.name)
        face = Face(icon, clean_name(name, [*self.other_names, *(f.name for f in others)]))
        return {**faces, card: face} if face != placeholder else dict(faces)
