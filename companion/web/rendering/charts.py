"""Geometry for the charts that templates draw as SVG."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from companion.engine.outcome import Outcome

_LEFT, _RIGHT, _TOP, _BOTTOM = 12, 216, 12, 136
_LABEL_HEIGHT = 16


@dataclass(frozen=True)
class RaceLine:
    seat: int
    name: str
    total: int
    points: list[tuple[int, int]]
    label_y: int


@dataclass(frozen=True)
class Race:
    lines: list[RaceLine]
    #: The x of the start, then of each round's end.
    columns: list[int]


def race(outcome: Outcome) -> Race:
    """Running totals by round, the leader first."""
    runs = [[0, *accumulate(player.rounds or ())] for player in outcome.players]
    steps, top = max(2, *map(len, runs)) - 1, max(1, *map(max, runs))
    columns = [_LEFT + (_RIGHT - _LEFT) * step // steps for step in range(steps + 1)]
    lines: list[RaceLine] = []
    for seat, run in sorted(enumerate(runs), key=lambda pair: -pair[1][-1]):
        ys = [_BOTTOM - (_BOTTOM - _TOP) * total // top for total in run]
        # Labels keep their order and never overlap, however close the totals.
        highest = lines[-1].label_y + _LABEL_HEIGHT if lines else _TOP
        lowest = _BOTTOM - _LABEL_HEIGHT * (len(runs) - len(lines) - 1)
        points = list(zip(columns, ys, strict=False))
        label_y = min(max(ys[-1], highest), lowest)
        lines.append(RaceLine(seat, outcome.players[seat].name, run[-1], points, label_y))
    return Race(lines, columns)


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
