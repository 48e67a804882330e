"""Geometry for the charts that templates draw as SVG."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from companion.engine.outcome import Outcome

_LEFT, _RIGHT, _TOP, _BOTTOM = 12, 210, 12, 136
_LABEL_HEIGHT = 16


@dataclass(frozen=True)
class Curve:
    """One player's, as templates/parts/chart.html draws it."""

    seat: int
    total: int
    path: str
    #: Where it has markers. The last is its end.
    marks: Sequence[tuple[float, float]]
    label_y: float = 0


@dataclass(frozen=True)
class Race:
    lines: list[Curve]
    #: The x of the start, then of each round's end.
    columns: list[int]


def labelled(lines: Sequence[Curve], top: float, bottom: float) -> list[Curve]:
    """The leader first. Labels keep their order and never overlap, however close the totals."""
    placed: list[Curve] = []
    for line in sorted(lines, key=lambda line: -line.total):
        highest = placed[-1].label_y + _LABEL_HEIGHT if placed else top
        lowest = bottom - _LABEL_HEIGHT * (len(lines) - len(placed) - 1)
        placed.append(replace(line, label_y=min(max(line.marks[-1][1], highest), lowest)))
    return placed


def race(outcome: Outcome) -> Race:
    """Running totals by round."""
    runs = [[0, *accumulate(player.rounds or ())] for player in outcome.players]
    steps, top = max(2, *map(len, runs)) - 1, max(1, *map(max, runs))
    columns = [_LEFT + (_RIGHT - _LEFT) * step // steps for step in range(steps + 1)]
    lines = []
    for seat, run in enumerate(runs):
        if not outcome.players[seat].took_part:
            continue
        # The line of someone who played fewer rounds goes on level, to its label.
        totals = run + run[-1:] * (len(columns) - len(run))
        ys = [_BOTTOM - (_BOTTOM - _TOP) * total // top for total in totals]
        points = list(zip(columns, ys, strict=True))
        path = "M" + " ".join(f"{x} {y}" for x, y in points)
        lines.append(Curve(seat, run[-1], path, points[1:]))
    return Race(labelled(lines, _TOP, _BOTTOM), columns)


def bars(scores: Sequence[int]) -> list[tuple[int, float, float]]:
    """The x, y and height of a bar for each score, in a box of 120 by 28. Losses hang down."""
    top, bottom = max(0, *scores), min(0, *scores)
    scale = 27 / max(1, top - bottom)
    return [
        (
            120 - 6 * (len(scores) - n),
            round((top - max(score, 0)) * scale, 1),
            max(1, round(abs(score) * scale, 1)),
        )
        for n, score in enumerate(scores)
    ]
