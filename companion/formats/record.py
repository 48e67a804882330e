"""A game as text. The format is in docs/interfaces.md."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any

import webencodings

from companion.engine.game import Game
from companion.engine.pace import Pace
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.seats import Abandon, End, Late
from companion.engine.setup import Setup
from companion.engine.values import Value
from companion.formats.by_hand import HandReader
from companion.formats.headings import Headings
from companion.formats.lines import BadRecord, Malformed, at_line
from companion.formats.origin import NO_ORIGIN, Origin
from companion.language import N_, _, in_figures

MOST_MOVES = 5_000
MOST_BYTES = 1024 * 1024
LONGEST_LINE = 2_000

_LINE = re.compile(r"([^\r\n]*)(?:\r\n|\r|\n|$)")
_GAME_HEADING = re.compile(r"\ufeff*+\s*+game\s*+[0-9]*+\s*+[:：]", re.IGNORECASE)
#: The characters that are enough to tell what kind of file it is.
_TOP = 10_000
# Zip files, as Excel's and Word's are; backups; PDFs; and photographs.
_NOT_TEXT = (b"PK\x03\x04", b"SQLite format 3\0", b"%PDF-", b"\x89PNG", b"\xff\xd8\xff")
_JSON = re.compile(r'\ufeff?\s*+(?:\[\s*+)?\{\s*+"')
_QUOTED = re.compile(r'"[^"]*+"')


class TooLarge(Malformed):
    """Beyond a limit on a file's size."""


class NoRecord(Malformed):
    """Another kind of file, which no mending would make a record."""


class Record(Value):
    position: Position
    origin: Origin
    #: It has no `rules:` line, and so goes by version 1. Whoever brought it should be told.
    rules_assumed: bool


def write_record(position: Position, origin: Origin = NO_ORIGIN) -> str:
    return record_text(position.game, position.setup, origin, "\n".join(position.lines))


def record_text(game: Game[Any], setup: Setup, origin: Origin, moves: str) -> str:
    lines = [f"game: {game.id}", f"rules: {setup.rules}"]
    lines += [f"id: {origin.id}"] if origin.id else []
    if date := origin.date:
        lines.append(f"date: {date}")
        lines += [f"evening: {date.evening}"] if date.evening and not date.day_only else []
    lines += [f"note: {origin.note}"] if origin.note else []
    lines += [f"player: {name}" for name in setup.players]
    defaults = game.rules.versions[setup.rules].defaults
    changed = {key: value for key, value in setup.options.items() if value != defaults[key]}
    lines += [f"option: {key}={value}" for key, value in changed.items()]
    if unnamed := game.unnamed:
        for card, (icon, name) in setup.faces.items():
            lines.append(f"face: {card} {icon} {name or unnamed.default_name(card, icon)}")
    return "\n".join([*lines, "", *([moves] if moves else [])]) + "\n"


def decode(data: bytes, most: int | None = MOST_BYTES) -> str:
    if most and len(data) > most:
        complaint = _("This file is larger than {most} MB, which is too big.", most=most >> 20)
        raise BadRecord(1, TooLarge(complaint))
    if data.startswith(_NOT_TEXT):
        raise _no_record(_("This is not a text file."))
    try:
        text, _encoding = webencodings.decode(data, webencodings.UTF8, errors="strict")
    except UnicodeDecodeError as error:
        raise _unreadable_after(error.object[: error.start].decode(error.encoding)) from None
    # No record has this character, but UTF-32 and unmarked UTF-16 come out full of it.
    if "\0" in text:
        raise _unreadable_after(text.partition("\0")[0])
    return text


def _unreadable_after(readable: str) -> BadRecord:
    line = 1 + readable.count("\n") + readable.count("\r") - readable.count("\r\n")
    return BadRecord(line, Malformed(_("This is not readable text. Save the file as UTF-8.")))


def parse_record(text: str, games: Mapping[str, Game[Any]]) -> Position:
    return parse_with_origin(text, games).position


def parse_with_origin(text: str, games: Mapping[str, Game[Any]], pace: Pace = iter) -> Record:
    """Checks a whole record. Raises BadRecord at the first line that is wrong."""
    check_kind_of_file(text)
    headings, lines = Headings(games), _lines_that_count(text, pace)
    for number, line in lines:
        with at_line(number):
            if headings.take(number, line):
                continue
            _check_no_heading(headings, line)
            start = headings.begin(number)
        position = _play(start, headings, chain([(number, line)], lines))
        break
    else:
        position = headings.begin(1)
    headings.check_room(position)
    return Record(position, headings.origin, rules_assumed=not headings.has("rules"))


def _lines_that_count(text: str, pace: Pace) -> Iterator[tuple[int, str]]:
    """Each with its number."""
    for number, line in enumerate(pace(lines_of(text)), 1):
        # Files joined together have byte-order marks in the middle, too.
        line = line.lstrip("\ufeff").strip()
        if not line or line[0] == "#":
            continue
        if len(line) > LONGEST_LINE:
            complaint = _("A line has {most} characters at most.", most=in_figures(LONGEST_LINE))
            raise BadRecord(number, Malformed(complaint))
        yield number, line


def _play(position: Position, headings: Headings, lines: Iterable[tuple[int, str]]) -> Position:
    reader = HandReader(position)
    for number, text in lines:
        # Not at_line(), which would take a tenth of an import's time.
        try:
            _check_no_heading(headings, text)
            move, line = reader.read(text, position)
            if position.gathering and not isinstance(move, Late):
                headings.check_room(position)
            position = position.then(move, line)
        except BadRecord:
            raise
        except Refusal as refusal:
            raise BadRecord(number, refusal) from None
        if position.length > MOST_MOVES and not brings_to_an_end(position):
            complaint = _("A game holds {most} moves at most.", most=in_figures(MOST_MOVES))
            raise BadRecord(number, Malformed(complaint))
    return position


def _check_no_heading(headings: Headings, line: str) -> None:
    if (":" in line or "：" in line) and (heading := headings.key_of(line)):
        raise _below_a_move(heading)


def _below_a_move(heading: str) -> Malformed:
    if heading == "game":
        return Malformed(_("A second game begins here. Import this file, or give each its own."))
    complaint = N_(
        '"{heading}:" belongs above the first move. '
        'If it is for the next game, put it under the next "game:" line.'
    )
    return Malformed(_(complaint, heading=heading))


def check_kind_of_file(text: str) -> None:
    top = text[:_TOP]
    if any(map(_GAME_HEADING.match, lines_of(top))):
        return
    if _JSON.match(top):
        raise _no_record(_("This is a JSON file, not a record."))
    if _is_spreadsheet(top):
        raise _no_record(_("This is a spreadsheet, not a record."))


def _is_spreadsheet(top: str) -> bool:
    """Its first two lines have as many cells, three or more. Prose has a space after a comma."""
    lines = list(islice(lines_of(top), 2))
    for mark in ",;\t" if len(lines) == 2 else "":
        first, second = (len(re.findall(f"{mark}(?! )", _QUOTED.sub("", line))) for line in lines)
        if first == second >= 2:
            return True
    return False


def _no_record(what: str) -> BadRecord:
    advice = _("Choose a .txt file that Companion made: a game's record, or a whole history.")
    return BadRecord(1, NoRecord(f"{what} {advice}"))


def lines_of(text: str) -> Iterator[str]:
    """Not splitlines(): editors do not count a form feed as a line."""
    return (match[1] for match in _LINE.finditer(text))


def brings_to_an_end(position: Position) -> bool:
    """Whether its move stops the game, or is one without which it could not be counted."""
    before = position.before
    stuck = before and not (before.allows(End()) or before.state.finished)
    return isinstance(position.move, End | Abandon) or bool(stuck and position.allows(End()))
