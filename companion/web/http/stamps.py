"""Reading what a tap knew of the table."""

from collections.abc import Mapping

from flask import g

from companion.formats.lines import Malformed
from companion.language import _
from companion.tables.taps import TapStamp
from companion.web.http.phones import this_phone

LONGEST_ID = 64


def read_stamp(fields: Mapping[str, str]) -> TapStamp:
    tap, seen = fields.get("id", ""), read_whole(fields, "seen")
    if len(tap) > LONGEST_ID:
        raise Malformed(_('The field "id" has at most {most} characters.', most=LONGEST_ID))
    if seen is None:
        raise Malformed(_('The field "seen" must be the version of the board that was tapped.'))
    if not tap:
        raise Malformed(_('The field "id" is missing: it is what makes a tap count only once.'))
    # Another program sends no mark. It is no phone, even if it keeps cookies.
    if (mark := fields.get("mark")) is None:
        return TapStamp(tap, seen, game=g.get("past"))
    follows = frozenset(fields.get("follows", "").split())
    keys_for = read_whole(fields, "for")
    return TapStamp(tap, seen, mark, follows, g.get("past"), this_phone(), keys_for, True)


def read_whole(fields: Mapping[str, str], name: str) -> int | None:
    text = fields.get(name, "").strip()
    return int(text) if text.isascii() and text.isdigit() and len(text) < 19 else None
