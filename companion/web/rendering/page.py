"""The boards that all games share. Like a game's screens, each is a type that names its template.

Its fields are that template's variables.
"""

from collections.abc import Sequence
from itertools import islice
from typing import ClassVar

from companion.engine.game import View
from companion.engine.outcome import Outcome
from companion.engine.position import Position
from companion.engine.values import Value
from companion.history.statistics import Standings
from companion.storage.rows import Entry
from companion.tables.log import Log
from companion.ui.keys import Rewind
from companion.ui.panels import Panel
from companion.web.forms.editing import Editing

#: Lines of the log: those shown at first, and on each page of the rest.
SHORT_PAGE, LONG_PAGE = 120, 400


class Page(Value, kw_only=True):
    """A board that is yet to be rendered."""

    #: In templates/boards/.
    name: ClassVar[str]
    #: Where a board has no controls, the word by which templates know that.
    read_only: ClassVar[str] = ""
    #: Its address.
    query: str = ""
    #: The edit that it is a step of.
    editing: Editing | None = None

    def template(self, game: str) -> str:
        return f"boards/{self.name}.html"


class Players(Page):
    name = "players"


class ThisGame(Page):
    name = "game"


class ThisPhone(Page):
    name = "phone"


class WhosePhone(Page):
    name = "whose"


class WhoAreYou(Page):
    name = "own"


class Help(Page):
    name = "help"

    def template(self, game: str) -> str:
        return f"games/{game}/help.html"


class OneMore(Page):
    name = "one_more"
    key: Rewind


LogLine = tuple[Entry, Position | Log]
LogLines = Sequence[LogLine]


def log_page(log: Log, skip: int, size: int) -> tuple[LogLines, int | None]:
    """Its lines; and where the next page begins, if there is one."""
    lines = list(islice(log.as_it_stands(), skip, skip + size + 1))
    return lines[:size], skip + size if lines[size:] else None


class TheLog(Page):
    name = "log"
    lines: LogLines
    older: int | None


class Play(Page, kw_only=True):
    """The game's own board: in the present, or at the place that is being edited."""

    here: Position
    view: View
    #: For a panel, and for the result.
    outcome: Outcome | None
    tip: str = ""
    #: The rest is for the page's script: see `BoardFacts`.
    keys_for: int | None = None
    aside: bool = True
    half_entered: bool = False
    overtaken: bool = False

    def template(self, game: str) -> str:
        if isinstance(self.view, Panel):
            return self.view.template
        return f"games/{game}/{'final' if self.outcome else 'board'}.html"


class _Watched(Page):
    view: View
    outcome: Outcome

    def template(self, game: str) -> str:
        if self.outcome.finished:
            return f"games/{game}/final.html"
        return "boards/plain.html" if isinstance(self.view, Panel) else f"games/{game}/screen.html"


class BigScreen(_Watched):
    read_only = "screen"
    #: Between games: the evening's standings.
    tonight: Standings | None


class ReplayStep(_Watched):
    read_only = "replay"


class PastGame(_Watched):
    read_only = "archive"
    lines: LogLines
    older: int | None

    def template(self, game: str) -> str:
        return super().template(game) if self.outcome.finished else "boards/plain.html"
