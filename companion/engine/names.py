"""Names that people type: for players, and for cards that a rulebook leaves unnamed."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from companion.engine.refusals import BadSetup

LONGEST = 40
# These would reverse the sentence around the name.
_DIRECTION_CONTROLS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


class UnprintableName(BadSetup):
    name: str


class EmptyName(BadSetup):
    pass


class NameTooLong(BadSetup):
    length: int


class NameTaken(BadSetup):
    name: str


def clean_name(typed: str, taken: Iterable[str] = ()) -> str:
    name = " ".join(typed.translate(_DIRECTION_CONTROLS).split())
    # Normalising takes quadratic time, and joins four characters into one at most.
    if len(name) > 4 * LONGEST:
        raise NameTooLong(len(name))
    name = unicodedata.normalize("NFC", name)
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise UnprintableName(name)
    if not name_key(name):
        raise EmptyName()
    if len(name) > LONGEST:
        raise NameTooLong(len(name))
    if name_key(name) in map(name_key, taken):
        raise NameTaken(name)
    return name


def free_name(name: str, taken: Iterable[str]) -> str:
    """The name itself; or if that is taken, with a number, as in "Sam 2"."""
    keys, stem = set(map(name_key, taken)), name
    if name_key(name) not in keys:
        return name
    if (words := name.rpartition(" "))[0] and words[2].isdecimal():
        stem = words[0]
    numbered = (f"{stem[: LONGEST - 1 - len(str(n))].rstrip()} {n}" for n in count(2))
    return next(each for each in numbered if name_key(each) not in keys)


def name_key(name: str) -> str:
    """Equal for names that differ only in case or in invisible marks."""
    visible = "".join(char for char in name if unicodedata.category(char) != "Cf")
    folded = unicodedata.normalize("NFKC", visible).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())
