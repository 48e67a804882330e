"""What the forms about a game share."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from companion.engine.game import Game
from companion.engine.refusals import Refusal
from companion.tables.messages import explain


@dataclass
class GameForm:
    """`values` stay as typed, so a mistake loses nothing. `errors` go by field name."""

    game: Game[Any]
    values: dict[str, str]
    errors: dict[str, str] = field(default_factory=dict, init=False)

    @property
    def status(self) -> int:
        """Of the page that shows it."""
        return 422 if self.errors else 200

    @contextmanager
    def _field(self, name: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.errors[name] = explain(refusal)
