"""What every screen of a game has. Each kind adds its own keys, and names its template."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import ClassVar

from companion.engine.refusals import Refusal
from companion.engine.values import Value
from companion.ui.buttons import Button
from companion.ui.keys import Key


class DraftDoesNotFit(Refusal):
    """The draft is dropped without a word: play has moved past it, or no button made it."""


class Screen(Value, kw_only=True):
    template: ClassVar[str]

    seat: int | None = None
    #: In place of a name, when the question is for no one player.
    title: str = ""
    ask: str = ""
    #: What is left of the draft that the screen was asked for: nothing, if play has moved past it.
    draft: str = ""
    seat_keys: Mapping[int, Key] = MappingProxyType({})
    back: Button | None = None
    aside: Button | None = None
    main: Button | None = None

    @property
    def keys_for(self) -> int | None:
        return self.seat


class Watching(Screen, kw_only=True):
    """The question is for `seat`, whom another phone enters for. This one shows the table."""

    @property
    def keys_for(self) -> int | None:
        return None
