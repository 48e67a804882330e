"""Lines above a record's headings. They are not read, so they must hold no fact of the game."""

import re
from contextlib import suppress

from companion.engine.position import Position
from companion.formats.by_hand import HandReader
from companion.formats.lines import Malformed
from companion.language import N_, _, quoted

_LABEL = re.compile(r"([^\W\d]+)\s*[:：]\s*\S")
_DATE = re.compile(
    r"""
    \d [-/.] \d\d? [-/.] \d\d                     # 14/03/2026, 2026-03-14
    | \d{4} [-/.年] \d\d? [-/.月] \d              # 2026/3/4, 2026年3月14日
    | \b \d\d? (?!\d) \D{1,16} \b 20\d\d \b       # 14 March 2026, March 14th, 2026
    """,
    re.VERBOSE,
)


def check_title(line: str, start: Position, is_dated: bool) -> None:
    if _is_a_move(line, start):
        raise Malformed(_("A move belongs below the headings."))
    if not is_dated and _DATE.search(line):
        complaint = N_(
            'A date in the title is not read. Add a line like "date: 2026-03-14", '
            'or begin this one with "#".'
        )
        raise Malformed(_(complaint))
    if label := _LABEL.match(line):
        complaint = N_('{word} is not a heading. To keep the line as a comment, begin it with "#".')
        raise Malformed(_(complaint, word=quoted(label[1])))


def _is_a_move(line: str, start: Position) -> bool:
    with suppress(Malformed):
        HandReader(start).read(line, start)
        return True
    return False
