"""The number pad. Every number in the app is typed on it, and ends with Done."""

from collections.abc import Callable, Sequence

from companion.engine.values import Value
from companion.formats.lines import read_number
from companion.language import N_, _
from companion.ui.keys import DONE, Digit, Dim, Enter, Key, Open, Refused

#: The field that the pad fills.
NUMBER = "number"
MOST_DIGITS = 3
_WAS, _INTERRUPTED = "was=", "interrupted"
_DIGITS = "0123456789"


class Pad(Value):
    draft: str
    #: What has been typed; until then, the present value if there is one.
    number: str
    #: From 0 to 9.
    digits: tuple[Key, ...]
    delete: Key
    done: Key
    #: The draft for a tap elsewhere while a number is unfinished. It takes no more digits, so
    #: that 16, another cell, 22 cannot make 162.
    interrupted: str = ""
    #: Why it takes no digits.
    snag: str = ""


def was(number: int) -> str:
    """As a draft's last word, it opens the pad on this number. The first digit replaces it."""
    return f"{_WAS}{number}"


def pad(
    head: str, words: Sequence[str], done: Callable[[int], Key], most: int, now: int | None = None
) -> Pad:
    """The draft is `head` and then `words`, which hold the number. `done` gives its key."""
    word, typed = words[0] if words else "", ""
    if word.startswith(_WAS):
        now = _read(word.removeprefix(_WAS))
    elif word:
        word = typed = str(_read(word))
    shown = typed or ("" if now is None else str(now))

    def key(name: str, number: str) -> Key:
        to = int(number[:MOST_DIGITS] or 0)
        draft = f"{head} {to}" if number or now is not None else head
        return Open(f"digit{name}", draft, number=Digit(NUMBER, to, name.lower(), MOST_DIGITS))

    enter = done(int(shown)) if shown else Dim(DONE, _("Type the number first."))
    if isinstance(enter, Enter) and int(shown) > most:
        enter = Refused(enter.id, enter.move)
    delete, draft = key("Delete", shown[:-1]), f"{head} {word}".strip()
    interrupted = f"{draft} {_INTERRUPTED}" if typed else ""
    if typed and _INTERRUPTED in words:
        snag = _("End this number with Done first.")
        return Pad(interrupted, shown, idle_pad(snag).digits, delete, enter, interrupted, snag)
    digits = tuple(key(digit, typed + digit) for digit in _DIGITS)
    return Pad(draft, shown, digits, delete, enter, interrupted)


def idle_pad(why: str) -> Pad:
    def key(name: str) -> Key:
        # It says that it is a digit, so that 2, 2 behind an unanswered tap is no bounce.
        return Dim(f"digit{name}", why, Digit(NUMBER, 0, name.lower(), MOST_DIGITS))

    return Pad("", "", tuple(map(key, _DIGITS)), key("Delete"), Dim(DONE, why))


def _read(word: str) -> int:
    complaint = N_("The number must be from {least} to {most}, not {word}.")
    return read_number(word, 0, 10**MOST_DIGITS - 1, complaint)
