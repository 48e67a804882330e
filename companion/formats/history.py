"""A whole history as text: its records, one after another."""

import re
from collections.abc import Mapping
from typing import Any

from companion.engine.game import Game
from companion.engine.values import Value
from companion.formats.headings import KEYS
from companion.formats.lines import BadRecord, Malformed
from companion.formats.record import (
    GAME_HEADING,
    MOST_BYTES,
    Pace,
    Record,
    TooLarge,
    check_kind_of_file,
    lines_of,
    parse_with_origin,
)
from companion.language import _, in_figures

MOST_HISTORY_BYTES = 20 * 1024 * 1024
MOST_GAMES = 10_000
MOST_NAMES = 1_000

_HEADING = re.compile(rf"\ufeff?\s*+(?:#|(?:{'|'.join(KEYS)})\s*+[0-9]*+\s*+:)", re.IGNORECASE)


class Part(Value):
    """One record's text."""

    #: The number of its first line in the file.
    line: int
    text: str

    def read(self, games: Mapping[str, Game[Any]], pace: Pace = iter) -> Record:
        try:
            return parse_with_origin(self.text, games, pace)
        except BadRecord as error:
            raise BadRecord(self.line + error.line - 1, error.reason) from None


def split_history(text: str, pace: Pace = iter) -> list[Part]:
    """A record begins at its `game:`, or at the blank line before the headings just above that."""
    if not text or text.isspace():
        raise BadRecord(1, Malformed(_("This is empty. Choose a file with a game in it.")))
    check_kind_of_file(text)
    parts: list[Part] = []
    lines: list[str] = []
    first, size, has_game = 1, 0, False
    # How many lines there were at the last blank one, if only headings have followed.
    gap = None
    for line in pace(lines_of(text)):
        if GAME_HEADING.match(line):
            if has_game:
                cut = len(lines) if gap is None else gap
                parts.append(Part(first, "\n".join(lines[:cut])))
                first, lines, size = first + cut, lines[cut:], 0
            has_game, gap = True, None
        elif not line.strip():
            gap = len(lines) + 1
        elif not _HEADING.match(line):
            gap = None
        lines.append(line)
        size += len(line) + 1
        # The last line may have no ending, and lines_of() gives an empty one after it.
        _check_size(len(parts) + 1, size - 2, first)
    return [*parts, Part(first, "\n".join(lines))]


def _check_size(games: int, characters: int, line: int) -> None:
    if games > MOST_GAMES:
        complaint = _("A history has {most} games at most.", most=in_figures(MOST_GAMES))
        raise BadRecord(line, TooLarge(complaint))
    if characters > MOST_BYTES:
        raise BadRecord(line, TooLarge(_("A record is 1 MB at most, and this one is larger.")))
