"""The room's screen as a board, laid out so that everyone is on one TV."""

import secrets
from math import ceil
from typing import NamedTuple
from zlib import crc32

from jinja2 import Environment
from markupsafe import Markup

from companion.club.room import Overview, Scene
from companion.engine.values import Value
from companion.language import current
from companion.storage.rows import to_json
from companion.web.rendering.board_facts import BoardFacts, on_one_line
from companion.web.rendering.colours import COLOURS, worn

# All in rem, as room.css has them. At zoom 1 the stage is the big screen's.
_STAGE = (60, 33.75)
_ZOOMS = (0.75, 1, 1.25, 1.5, 2, 2.5)
_HEADER = 4
_LINE, _LINES_WIDTH, _AROUND_LINES = 1.5, 15, 4.25
_SEAT, _CARD_WIDTH, _AROUND_SEATS = 1.85, 10.5, 4.5
_MOST_ACROSS, _MOST_COLUMNS = 8, 4
_TALLEST = 3
#: The lines of a card that fills the stage.
_FULL_HEIGHT = 12
#: The podium is as wide as this many.
_PODIUM_CARDS = 3


class Contents(NamedTuple):
    """What has to fit on the screen."""

    cards: int
    #: Of the longest card.
    lines: int
    #: In the standings.
    people: int


class Layout(Value):
    zoom: int
    #: Tables in a row, and columns of the standings.
    across: int
    columns: int

    def leaves_room(self, cards: int, lines: int, people: int) -> bool:
        """Even the tallest lines do not fill the screen, so the cards should not either."""
        tallest = ceil(cards / self.across) * (_AROUND_SEATS + lines * _TALLEST)
        height = _STAGE[1] * _ZOOMS[self.zoom] - _HEADER
        return max(tallest, _AROUND_LINES + people * _TALLEST) < height - 2


def fit(cards: int, lines: int, people: int) -> Layout:
    """The largest type at which all of it fits. Beyond the smallest, the page scrolls."""
    for zoom, times in enumerate(_ZOOMS):
        width, height = _STAGE[0] * times, _STAGE[1] * times - _HEADER
        needed = ceil(people / ((height - _AROUND_LINES) // _LINE))
        columns = min(needed, _MOST_COLUMNS)
        most = min(int((width - 2 - columns * _LINES_WIDTH) // _CARD_WIDTH), _MOST_ACROSS)
        rows = height // (_AROUND_SEATS + lines * _SEAT)
        if rows and cards <= rows * most and columns == needed:
            return Layout(zoom, max(1, ceil(cards / rows), min(cards, most, 2)), columns)
    return Layout(zoom, most, columns)


class RoomBoard:
    def __init__(self, templates: Environment, build: str) -> None:
        self._templates, self._build = templates, build
        self._run = secrets.token_hex(3)

    def version_of(self, scene: Scene) -> str:
        return f"{self._run}.{scene.version}"

    def version_of_night(self, overview: Overview) -> str:
        return f"{self._run}.{overview.night_version}"

    def render(self, scene: Scene, code: str = "") -> Markup:
        """`code` is shown if it is the one at which people can sign in now."""
        page, night = f"{self._build}.{current.get().tag}", scene.night
        if night:
            # The page's header names the tournament and its round.
            terms = crc32(to_json(night.row.terms).encode())
            page += f".{night.row.uid}.{terms}.{night.round}.{night.row.ended is None}"
        if (
            not night
            or night.row.ended
            or not secrets.compare_digest(code.encode(), night.row.token.encode())
        ):
            code = ""
        contents = _contents(scene, with_code=bool(code))
        layout = fit(*contents)
        html = self._templates.get_template("room/board.html").render(
            scene=scene,
            code=code,
            layout=layout,
            snug=not night and layout.leaves_room(*contents),
            colours=_colours(scene),
            facts=BoardFacts.without_game(self._run, scene.version, page),
        )
        return on_one_line(html)


def _contents(scene: Scene, with_code: bool) -> Contents:
    cards, seats = len(scene.tables), max((len(table.seats) for table in scene.tables), default=0)
    if not (night := scene.night):
        return Contents(cards, seats, people=len(scene.standings.lines) if scene.standings else 0)
    people = len(night.tournament.places) if night.tournament.has_results else 0
    if night.row.ended:
        return Contents(_PODIUM_CARDS, _FULL_HEIGHT, people)
    if night.round:
        return Contents(cards + bool(with_code or night.unseated), seats, people)
    return Contents(1 + with_code, _FULL_HEIGHT, people)


def _colours(scene: Scene) -> dict[int, int]:
    """Whoever wears a spare colour at their table has it in the standings too."""
    colours = {person: colour % COLOURS for person, colour in scene.colours.items()}
    for table in sorted(scene.tables, key=lambda table: not table.finished):
        colours |= dict(zip(table.people, worn(table.colours), strict=False))
    return colours
