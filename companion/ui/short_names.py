"""Names cut to fit, in a way that still tells them apart."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from unicodedata import east_asian_width

from companion.engine.outcome import Outcome

#: Letters that fit on the line that says whose turn it is, on a key, and beside a row of figures.
HEADING, KEY, ROW = 16, 12, 9


def for_strip(names: tuple[str, ...]) -> tuple[str, ...]:
    """For a row with a place for each player."""
    return shortened(names, {2: 15, 3: 10, 4: 8, 5: 7}.get(len(names), 5))


def with_short_names(outcome: Outcome) -> Outcome:
    names = shortened(tuple(player.name for player in outcome.players), HEADING)
    players = zip(outcome.players, names, strict=True)
    return replace(outcome, players=tuple(replace(player, name=name) for player, name in players))


@lru_cache(maxsize=1024)
def shortened(names: tuple[str, ...], most: int) -> tuple[str, ...]:
    short = list(names)
    for place, name in enumerate(names):
        if len(name) > (room := _room_for(name, most)):
            others = names[:place] + names[place + 1 :]
            numbered = f"{name[: room - 2]}…{place + 1}"
            short[place] = next(_distinct(name, others, room), numbered)
    return tuple(short)


def _room_for(name: str, most: int) -> int:
    """Fewer letters fit if most are capitals or ideographs."""
    wide = sum(char.isupper() or east_asian_width(char) == "W" for char in name)
    return max(3, most * 3 // 5) if wide * 2 > len(name) + 1 else most


def _distinct(name: str, others: tuple[str, ...], most: int) -> Iterator[str]:
    """Each way to cut it that could not stand for another name, the most natural first."""
    first, *rest = name.split()
    if len(first) <= most and not any(other.split()[0] == first for other in others):
        yield first
    initial = _with_initial(name)
    if rest and len(initial) <= most and initial not in map(_with_initial, others):
        yield initial
    for tail in (0, *range(2, most - 1)):
        start, end = name[: most - 1 - tail].rstrip(), name[len(name) - tail :].lstrip()
        if not any(other.startswith(start) and other.endswith(end) for other in others):
            yield f"{start}…{end}"


def _with_initial(name: str) -> str:
    words = name.split()
    return f"{words[0]} {words[-1][0]}"
