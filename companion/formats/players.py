"""Players' names as people type them. Where two could be taken for one, the line is refused."""

import re

from companion.formats.lines import Malformed, check_no_comment
from companion.language import N_, _, quoted

_COMMA = "[,;，；、]"
# No name has one of these as a word. "Y" and "e" are left out, for Ortega y Gasset.
_AND = r"(?:and|und|et|[&+])"
_BETWEEN_NAMES = re.compile(rf"{_COMMA}\s*(?:{_AND}\s+)?|\s{_AND}\s", re.IGNORECASE)
# Chinese has no spaces, and its words for "and" also occur in names.
_MAY_JOIN_NAMES = re.compile(r"[:/|\t]|\s[ye]\s|\w\w[和与與跟及]\w\w", re.IGNORECASE)
# A short word between two others may be "and" in any language. The signs come with scores or notes.
_ODD_IN_A_LIST = re.compile(r'\s\S{1,3}\s|[][(){}"“”=&+]')
# After a whole word, as in "Cy."; but not the one in "Ben K." or "Ben Jr.".
_FULL_STOP = re.compile(r"(?<=\w\w)(?<!\b[js]r)\.$|。$", re.IGNORECASE)


def split_names(typed: str) -> list[str]:
    names = _BETWEEN_NAMES.split(_FULL_STOP.sub("", typed))
    return [name.strip() for name in names if name.strip()]


def read_list_of_names(typed: str) -> list[str]:
    """What follows `players:`."""
    check_no_comment(typed)
    names = split_names(typed)
    for name in names:
        if name[0].isdigit():
            complaint = N_('{name} begins with a number. List only names: "players: Ana, Ben".')
            raise Malformed(_(complaint, name=quoted(name)))
        lacks_commas = len(names) == 1 and len(name.split()) > 1
        if lacks_commas or _MAY_JOIN_NAMES.search(name) or _ODD_IN_A_LIST.search(name):
            complaint = N_(
                "{name} could be one player or several. Put commas between several, "
                'or write "player:" for one.'
            )
            raise Malformed(_(complaint, name=quoted(name)))
    return names or [typed]


def read_one_name(typed: str) -> str:
    """What follows `player:`, in a record that Companion did not write."""
    check_no_comment(typed)
    if _BETWEEN_NAMES.search(typed) or _MAY_JOIN_NAMES.search(typed):
        complaint = N_(
            '{name} could be one player or several. For several, write "players:" instead; '
            'for one, add the line "rules: 1".'
        )
        raise Malformed(_(complaint, name=quoted(typed)))
    return _FULL_STOP.sub("", typed)
