"""Telling whether a typed name is someone that a table knows."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches

from companion.engine.names import LONGEST, EmptyName, NameTaken, clean_name, name_key

# What phones and word processors put in place of ' " and -, and Turkish keyboards in place of i.
_KEYBOARDS = str.maketrans("‘’‛ʼʻ´`′“”„‐‑‒–—−ı", "''''''''\"\"\"------i")
# Fillers and blanks that Unicode counts as letters or symbols, and variation selectors.
_INVISIBLE = dict.fromkeys(
    [0x34F, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x2800, 0x3164, 0xFFA0, *range(0xFE00, 0xFE10)]
)
_CLOSE = 0.75
# Lower, as an offer costs no tap. "Bne" is 0.67 like "Ben".
_WORTH_OFFERING = 0.65


def person_key(name: str) -> str:
    """Equal for names that differ only in how keyboards type them.

    Records go by the weaker `name_key`, because released ones may hold both spellings.
    """
    return name_key(name.translate(_KEYBOARDS).translate(_INVISIBLE)).replace("i\u0307", "i")


def typed_name(typed: str, taken: Iterable[str] = (), known: Iterable[str] = ()) -> str:
    """A person's name from a form. One of the `known` is taken as it is, as it was once allowed."""
    taken = list(taken)
    name = clean_name(typed, taken)
    if name in known:
        return name
    if not any(unicodedata.category(char)[0] in "LNPS" for char in person_key(name)):
        raise EmptyName()
    if person_key(name) in map(person_key, taken):
        raise NameTaken(name)
    return name


def as_known(names: Sequence[str], known: Iterable[str]) -> tuple[str, ...]:
    """Each in the table's own spelling, but never two of them as one person."""
    exact = set(map(name_key, names))
    known_keys = set(map(name_key, known := list(known)))
    free = {person_key(name): name for name in known if name_key(name) not in exact}
    return tuple(
        name if name_key(name) in known_keys else free.pop(person_key(name), name) for name in names
    )


def who_is(name: str, known: Sequence[str]) -> str:
    """The one of the known that it names, in their own spelling; or else the name itself."""
    alike = (each for key in (name_key, person_key) for each in known if key(each) == key(name))
    return next(alike, name)


def likely_meant(name: str, known: Iterable[str]) -> str | None:
    """Someone whose name this could be a slip for."""
    by_key = {_without_accents(each): each for each in known}
    close = get_close_matches(_without_accents(name), by_key, 1, _CLOSE)
    return by_key[close[0]] if close else None


def names_like(typed: str, known: Mapping[int, str]) -> dict[int, str]:
    """Whom someone who is typing this may be after, the likeliest first."""
    wanted = _without_accents(typed[:LONGEST])
    keys = {person: _without_accents(name) for person, name in known.items()}
    holding = sorted(
        (person for person in keys if wanted in keys[person]),
        key=lambda person: (keys[person] != wanted, not keys[person].startswith(wanted)),
    )
    close = get_close_matches(wanted, set(keys.values()), cutoff=_WORTH_OFFERING)
    slips = [person for key in close for person in keys if keys[person] == key]
    return {person: known[person] for person in holding + slips}


def _without_accents(name: str) -> str:
    letters = unicodedata.normalize("NFD", person_key(name))
    return "".join(char for char in letters if not unicodedata.combining(char))
