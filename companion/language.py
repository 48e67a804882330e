"""The reader's language: its messages, plurals, lists and ordinals, through gettext and Babel.

A message is a whole sentence or label, with named `{placeholders}` for its facts.
"""

import re
from collections.abc import Iterable
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property
from gettext import NullTranslations
from typing import Literal

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal

LONGEST_QUOTE = 40
# Spanish changes "y" and "o" before their own sound, as in "Ana e Isabel". Babel does not.
_SPANISH_BEFORE = {
    "standard": (re.compile("h?i(?![aeouáéóú])|h?í", re.IGNORECASE), "e"),
    "or": (re.compile(r"h?[oó]|8|11\b", re.IGNORECASE), "u"),
}


@dataclass(frozen=True, eq=False)
class Language:
    locale: Locale
    catalogue: NullTranslations

    @cached_property
    def tag(self) -> str:
        """As in HTML's `lang`."""
        return str(self.locale).replace("_", "-")

    @cached_property
    def name(self) -> str:
        """Its own."""
        name = (
            Locale(self.locale.language, script=self.locale.script).get_display_name() or self.tag
        )
        return name[0].upper() + name[1:]


ENGLISH = Language(Locale("en", "GB"), NullTranslations())
current = ContextVar("language", default=ENGLISH)


def gettext(message: str, **facts: object) -> str:
    return current.get().catalogue.gettext(message).format(**facts)


_ = gettext


def ngettext(one: str, many: str, count: int, **facts: object) -> str:
    return current.get().catalogue.ngettext(one, many, count).format(count=count, **facts)


def pgettext(context: str, message: str, **facts: object) -> str:
    """For a word with several meanings. Translators see the `context`, which says which it is."""
    return current.get().catalogue.pgettext(context, message).format(**facts)


def N_(message: str) -> str:
    """Marks a message that is translated later, when it is shown."""
    return message


def all_of(items: Iterable[str]) -> str:
    """As in "a, b and c"."""
    return _list(list(items), "standard")


def one_of(items: Iterable[str]) -> str:
    """As in "a, b or c"."""
    return _list(list(items), "or")


def listed(items: Iterable[object]) -> str:
    """As in "a, b, c", with the language's own comma."""
    comma: str = current.get().locale.list_patterns["standard"]["middle"].format("", "")
    return comma.join(map(str, items))


def _list(items: list[str], style: Literal["standard", "or"]) -> str:
    locale = current.get().locale
    written = format_list(items, style, locale=locale)
    sound, word = _SPANISH_BEFORE[style]
    if locale.language == "es" and len(items) > 1 and sound.match(items[-1]):
        return f"{written.removesuffix(items[-1])[:-2]}{word} {items[-1]}"
    return written


def ordinal(number: int) -> str:
    forms = {"one": N_("{number}st"), "two": N_("{number}nd"), "few": N_("{number}rd")}
    message = forms.get(current.get().locale.ordinal_form(number), N_("{number}th"))
    return gettext(message, number=number)


def in_figures(number: float) -> str:
    """As in "5,000"."""
    return format_decimal(number, locale=current.get().locale)


def in_tenths(number: float) -> str:
    """As in "3.4"."""
    return format_decimal(number, "0.0", locale=current.get().locale)


def quoted(text: str) -> str:
    """Echoes what someone typed, cut short and safe to print on a terminal."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:LONGEST_QUOTE])
    return _('"{text}"', text=shown + "…" * (len(text) > LONGEST_QUOTE))
