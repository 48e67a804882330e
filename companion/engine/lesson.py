"""A lesson for newcomers. Its pictures are positions, so they cannot drift from the rules."""

from collections.abc import Callable, Mapping
from types import MappingProxyType

from companion.engine.setup import Face, Setup
from companion.engine.values import Value


class Scene(Value, kw_only=True):
    """One step of a lesson. Its words are translated when they are shown."""

    title: str
    text: str
    #: The lines that lead from the start of a game to its picture.
    moves: tuple[str, ...]
    #: Picks out a part of the picture, as a half-entered move does on a phone.
    draft: str = ""
    #: Cards that it introduces.
    cards: tuple[str, ...] = ()


class Lesson(Value, kw_only=True):
    """Its game is played card by card, by the latest rules."""

    players: tuple[str, ...]
    #: Those that its table has chosen; and how any card that a scene introduces is shown.
    faces: Mapping[str, Face] = MappingProxyType({})
    face: Callable[[Setup, str], Face]
    #: The goal comes first.
    scenes: tuple[Scene, ...]
    #: The modes that suit a first game, by option, and what to do with the phone in them.
    first_modes: Mapping[str, str]
    how_to_tap: str
