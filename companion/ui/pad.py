"""The number pad. Every number in the app is typed on it, and ends with Done."""

from collections.abc import Callable, Sequence

from companion.engine.values import Value
from companion.formats.lines import read_number
from companion.language import N_, _
from companion.ui.keys import DONE, Digit, Dim, Enter, Key, Open, Refused

#: The field that the pad fills.
NUMBER = "number"
MOST_DIGITS = 3
_WAS = "was="


class Pad(Value):
    draft: str
    #: What has been typed; until then, the present value if there is one.
    number: str
    typed: bool
    #: From 0 to 9.
    digits: tuple[Key, ...]
    delete: Key
    done: Key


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
    digits = tuple(key(digit, typed + digit) for digit in "0123456789")
    return Pad(
        f"{head} {word}".strip(), shown, bool(typed), digits, key("Delete", shown[:-1]), enter
    )


def _read(word: str) -> int:
    complaint = N_("The number must be from {least} to {most}, not {word}.")
    return read_number(word, 0, 10**MOST_DIGITS - 1, complaint)
