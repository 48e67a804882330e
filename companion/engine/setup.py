"""What is settled before the first move: players, options and the look of unnamed cards."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from companion.engine.values import Value


class Face(NamedTuple):
    """How a card is shown. `icon` is a symbol of the sprite."""

    icon: str
    name: str


#: A person's id; or the name of someone who has none, as in a record.
Who = int | str


class Setup(Value):
    """All of a game's states share one. No rule reads the names, the faces or the hints."""

    #: One for each seat.
    people: tuple[Who, ...]
    options: Mapping[str, str]
    rules: int = 1
    #: A face with no name has its picture's.
    faces: Mapping[str, Face] = MappingProxyType({})
    hints: bool = True
    #: By id. Whoever made the setup keeps these current, so a rename changes no state.
    names: Mapping[int, str] = MappingProxyType({})

    def name(self, who: Who) -> str:
        return who if isinstance(who, str) else self.names[who]

    @property
    def players(self) -> tuple[str, ...]:
        """The present name of the person in each seat."""
        return tuple(map(self.name, self.people))


class Choice(Value):
    """An option with a few values, each with its label. The rules' version has its default."""

    key: str
    title: str
    values: Mapping[str, str]
    #: A house rule can be changed during a game. Any other option is a mode.
    house_rule: bool = True
    #: What each value costs and gives. An option that has them is shown first at setup.
    details: Mapping[str, str] = MappingProxyType({})
    #: For the values that not every number of players can have.
    most_players: Mapping[str, int] = MappingProxyType({})


class Amount(Value):
    """An option that is a whole number."""

    key: str
    title: str
    least: int
    most: int
    house_rule: bool = True


Option = Choice | Amount


class Unnamed(Value):
    """Cards that a table gives its own faces to."""

    title: str
    placeholders: Mapping[str, Face]
    #: The icons to choose from, each with the name that it has unless the table types one.
    pictures: Mapping[str, str]
    other_names: tuple[str, ...] = ()
    #: The cards' names are printed on them, and only the pictures can differ.
    names_fixed: bool = False

    def default_name(self, card: str, icon: str) -> str:
        own = self.placeholders[card].name
        return own if self.names_fixed else self.pictures.get(icon, own)
