"""The number pad. Every number in the app is typed on it, alone or as a sum, and ends with Done."""

import math
import re
from collections.abc import Callable, Sequence

from companion.engine.values import Value, replace
from companion.language import _
from companion.ui.buttons import Button
from companion.ui.keys import DONE, Digit, Dim, Key, Open
from companion.ui.screens import DraftDoesNotFit

TIMES, PLUS, DELETE = "\N{MULTIPLICATION SIGN}", "+", "delete"
#: In characters. A sale of a set and four doubled fruits takes 26.
LONGEST_SUM = 30
_DIGITS, _SIGNS = "0123456789", TIMES + PLUS
_SUM = re.compile(f"([0-9]+[{_SIGNS}])*[0-9]*")
# Words of a draft.
_WAS, _EMPTIED, _INTERRUPTED = "was=", "emptied", "interrupted"
_ZERO = "zero"


class Pad(Value):
    draft: str
    #: What has been typed, worked out; until then, the present value if there is one.
    number: str
    #: What has been typed, if it is more than a number.
    sum: str
    #: From 0 to 9.
    digits: tuple[Key, ...]
    times: Key
    plus: Key
    delete: Key
    done: Key
    #: It enters 0 in one tap.
    zero: Button | None
    #: The draft for a tap elsewhere while a number is unfinished. It takes no more digits, so
    #: that 16, another cell, 22 cannot make 162.
    interrupted: str = ""
    #: Why it takes no more digits, or will not take this number.
    snag: str = ""


def was(number: int) -> str:
    """As a draft's last word, it opens the pad on this number. The first digit replaces it."""
    return f"{_WAS}{number}"


def worked_out(typed: str) -> int:
    """Times comes before plus. static/js/table/numbers.ts does the same, before any answer."""
    products = typed.rstrip(_SIGNS).split(PLUS)
    return sum(math.prod(map(int, product.split(TIMES))) for product in products)


def pad(
    head: str,
    words: Sequence[str],
    *,
    done: Callable[[int], Key],
    most: int,
    now: int | None = None,
    emptied: Key | None = None,
    zero: Button | None = None,
) -> Pad:
    """The draft is `head` and then `words`, which hold what has been typed.

    `done` gives the key that enters a number, which is dim if the number is refused. `emptied`
    takes its place once the present value has been deleted. `zero` is a key that enters 0.
    """
    word = words[0] if words else ""
    shown, is_present = _read(word, now)
    draft = f"{head} {word}".strip()
    interrupted = "" if is_present else f"{draft} {_INTERRUPTED}"
    is_interrupted = bool(interrupted) and _INTERRUPTED in words
    number_first = _("Type the number first.")

    why_no_more = ""
    if not shown:
        enter = emptied or Dim(DONE, number_first)
    elif worked_out(shown) > most:
        why_no_more = _("That is too much. The most is {most}.", most=most)
        enter = Dim(DONE, why_no_more)
    else:
        enter = done(worked_out(shown))
    if len(shown) >= LONGEST_SUM:
        why_no_more = why_no_more or _("This sum can be no longer.")
    if is_interrupted:
        why_no_more = why_no_more or _("End this number with Done first.")

    def key(typed: str, to: str, why_not: str = "") -> Key:
        if why_not:
            return _dim(typed, why_not)
        nothing = head if now is None else f"{head} {_EMPTIED}"
        return Open(_id(typed), f"{head} {to}" if to else nothing, number=Digit(typed, to))

    def sign(typed: str) -> Key:
        """It takes the place of a sign just before it."""
        return key(typed, shown.rstrip(_SIGNS) + typed, why_no_more if shown else number_first)

    refusal = enter.why if shown and isinstance(enter, Dim) else ""
    if zero:
        zero_key = Dim(_ZERO, why_no_more) if is_interrupted else replace(zero.key, id=_ZERO)
        zero = replace(zero, key=zero_key)
    return Pad(
        draft=interrupted if is_interrupted else draft,
        number=str(worked_out(shown)) if shown else "",
        sum="" if shown.isdecimal() else shown,
        digits=tuple(
            key(each, each if is_present else shown + each, why_no_more) for each in _DIGITS
        ),
        times=sign(TIMES),
        plus=sign(PLUS),
        delete=key(DELETE, shown[:-1]),
        done=enter,
        zero=zero,
        interrupted=interrupted,
        snag=why_no_more or refusal,
    )


def idle_pad(why: str, zero: str) -> Pad:
    return Pad(
        draft="",
        number="",
        sum="",
        digits=tuple(_dim(each, why) for each in _DIGITS),
        times=_dim(TIMES, why),
        plus=_dim(PLUS, why),
        delete=_dim(DELETE, why),
        done=Dim(DONE, why),
        zero=Button(zero, Dim(_ZERO, why)),
    )


def _id(typed: str) -> str:
    return f"digit{typed.capitalize()}"


def _dim(typed: str, why: str) -> Dim:
    # It says that it is a digit, so that 2, 2 behind an unanswered tap is no bounce.
    return Dim(_id(typed), why, Digit(typed, ""))


def _read(word: str, now: int | None) -> tuple[str, bool]:
    """What the pad shows, and whether that is still the value that it opened on."""
    if not word:
        return "" if now is None else str(now), True
    shown = "" if word == _EMPTIED else word.removeprefix(_WAS)
    if len(shown) > LONGEST_SUM or not _SUM.fullmatch(shown):
        raise DraftDoesNotFit()
    return shown, word.startswith(_WAS)
