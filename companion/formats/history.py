"""A whole history as text: its records, one after another, and its marks."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice, pairwise
from typing import Any

from companion.engine.game import Game
from companion.engine.names import clean_name, name_key
from companion.engine.pace import Pace
from companion.engine.values import Value
from companion.formats import marks
from companion.formats.headings import KEYS
from companion.formats.lines import BadRecord, Malformed, at_line
from companion.formats.marks import DeletedMark, PersonMark, VersionMark
from companion.formats.record import (
    MOST_BYTES,
    Record,
    TooLarge,
    check_kind_of_file,
    parse_with_origin,
)
from companion.language import _, in_figures

#: For a file that comes over the network. `companion import` takes any.
MOST_HISTORY_BYTES = 100 * 1024 * 1024
MOST_GAMES = 100_000
TITLE = "# A Companion history. An import reads the other comments too, to merge two copies.\n"

_GAME = re.compile(r"^\ufeff*+[^\S\n]*+game[^\S\n]*+[0-9]*+[^\S\n]*+[:：]", re.I | re.M)
_HEADING = re.compile(rf"\ufeff?\s*+(?:#|(?:{'|'.join(KEYS)})\s*+[0-9]*+\s*+:)", re.IGNORECASE)


class Part(Value):
    """One record's text."""

    #: The number of its first line in the file.
    line: int
    text: str
    version: VersionMark | None
    #: By `name_key`.
    people: Mapping[str, PersonMark]

    def read(self, games: Mapping[str, Game[Any]], pace: Pace = iter) -> Record:
        try:
            return parse_with_origin(self.text, games, pace)
        except BadRecord as error:
            raise BadRecord(self.line + error.line - 1, error.reason) from None


class History(Value):
    parts: list[Part]
    #: Each with the number of its line.
    deleted: list[tuple[int, DeletedMark]]


def split_history(text: str, most_games: int | None = None, pace: Pace = iter) -> History:
    """A record begins at its `game:`, or at the blank line before the headings just above that."""
    if not text or text.isspace():
        raise BadRecord(1, Malformed(_("This is empty. Choose a file with a game in it.")))
    check_kind_of_file(text)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    history, people, line = History([], []), dict[str, PersonMark](), 1
    for piece in pace(_pieces(text, most_games)):
        version = None
        for number, mark in _marks(piece, line):
            if isinstance(mark, PersonMark):
                # In two files that were joined, one name can mean two people.
                people = dict(people) if name_key(mark.name) in people else people
                people[name_key(mark.name)] = mark
            elif isinstance(mark, DeletedMark):
                history.deleted.append((number, mark))
            else:
                version = mark
        record = marks.MARK.sub("#", piece)
        if len(record.rstrip("#\n")) > MOST_BYTES:
            raise BadRecord(line, TooLarge(_("A record is 1 MB at most, and this one is larger.")))
        if not _is_history_of_no_games(record):
            history.parts.append(Part(line, record, version, people))
        line += piece.count("\n")
    return history


def _pieces(text: str, most: int | None) -> Iterator[str]:
    starts = [found.start() for found in islice(_GAME.finditer(text), most and most + 1)]
    if most and len(starts) > most:
        complaint = _("A history has {most} games at most.", most=in_figures(most))
        raise BadRecord(text.count("\n", 0, starts[-1]) + 1, TooLarge(complaint))
    cuts = (_with_its_headings(text, before, start) for before, start in pairwise(starts))
    start = 0
    for cut in cuts:
        yield text[start:cut]
        start = cut
    yield text[start:]


def _with_its_headings(text: str, game_before: int, game: int) -> int:
    """Where the record begins whose `game:` is at this place."""
    start = game
    while (above := text.rfind("\n", game_before, start - 1) + 1) > game_before:
        line = text[above : start - 1]
        if not line.strip():
            return start
        if not _HEADING.match(line):
            break
        start = above
    return game


def _marks(piece: str, line: int) -> Iterator[tuple[int, marks.Mark]]:
    counted = 0
    for found in marks.MARK.finditer(piece):
        line, counted = line + piece.count("\n", counted, found.start()), found.start()
        with at_line(line):
            mark = marks.read_mark(found[1])
            if isinstance(mark, PersonMark):
                clean_name(mark.name)
        yield line, mark


def _is_history_of_no_games(record: str) -> bool:
    return record.startswith(TITLE) and marks.digest(record) == marks.digest("")
