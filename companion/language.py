"""The reader's language: its messages, plurals, lists and ordinals, through gettext and Babel.

A message is a whole sentence or label, with named `{placeholders}` for its facts.
"""

from collections.abc import Iterable
from contextvars import ContextVar
from gettext import NullTranslations
from typing import NamedTuple

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal

LONGEST_QUOTE = 40


class Language(NamedTuple):
    locale: Locale
    catalogue: NullTranslations


ENGLISH = Language(Locale("en", "GB"), NullTranslations())
current = ContextVar("language", default=ENGLISH)


def gettext(message: str, **facts: object) -> str:
    return current.get().catalogue.gettext(message).format(**facts)


_ = gettext


def ngettext(one: str, many: str, count: int, **facts: object) -> str:
    return current.get().catalogue.ngettext(one, many, count).format(count=count, **facts)


def N_(message: str) -> str:
    """Marks a message that is translated later, when it is shown."""
    return message


def all_of(items: Iterable[str]) -> str:
    """As in "a, b and c"."""
    return format_list(list(items), locale=current.get().locale)


def one_of(items: Iterable[str]) -> str:
    """As in "a, b or c"."""
    return format_list(list(items), "or", locale=current.get().locale)


def ordinal(number: int) -> str:
    forms = {"one": N_("{number}st"), "two": N_("{number}nd"), "few": N_("{number}rd")}
    message = forms.get(current.get().locale.ordinal_form(number), N_("{number}th"))
    return gettext(message, number=number)


def in_figures(number: int) -> str:
    """As in "5,000"."""
    return format_decimal(number, locale=current.get().locale)


def in_tenths(number: float) -> str:
    """As in "3.4"."""
    return format_decimal(number, "0.0", locale=current.get().locale)


def quoted(text: str) -> str:
    """Echoes what someone typed, cut short and safe to print on a terminal."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:LONGEST_QUOTE])
    return _('"{text}"', text=shown + "…" * (len(text) > LONGEST_QUOTE))
