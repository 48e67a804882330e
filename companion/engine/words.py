"""Helpers for the sentences that players read."""

from collections.abc import Iterable


def listing(items: Iterable[str], last: str = "and") -> str:
    """Join as in "a, b and c"."""
    *head, tail = list(items) or [""]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def quoted(text: str) -> str:
    """Echo what someone typed, cut short and safe to print on a terminal."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:40])
    return f'"{shown}{"…" if len(text) > 40 else ""}"'


def ordinal(number: int) -> str:
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(number % 10) if number % 100 // 10 != 1 else None
    return f"{number}{suffix or 'th'}"
