"""Geometry for the review's chart of a whole game."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

from companion.engine.review import Review
from companion.web.rendering.charts import Line, labelled

_LEFT, _RIGHT, _TOP, _BOTTOM = 26, 212, 34, 176
#: Pins stand in a row above the lines, at least this far apart.
_PIN_WIDTH = 24
_STEPS = (5, 10, 20, 50, 100, 200, 500, 1000)
_MOST_LEVELS = 4


@dataclass(frozen=True)
class Pin:
    seat: int
    x: float
    y: float
    head_x: float


@dataclass(frozen=True)
class Chart:
    lines: list[Line]
    #: Each round's number, left edge and width.
    rounds: list[tuple[int, float, float]]
    #: The coins and the y of each line of the grid.
    levels: list[tuple[int, float]]
    pins: list[Pin]
    #: The x of the start and of the last move.
    left: int = _LEFT
    right: int = _RIGHT


def chart(review: Review, round_starts: Mapping[int, int]) -> Chart:
    moves, top = max(1, len(review.fortunes[0]) - 1), max(_STEPS[0], *map(max, review.fortunes))

    def x(move: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * move / moves, 1)

    def y(coins: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * coins / top, 1)

    lines = []
    for seat, fortune in enumerate(review.fortunes):
        changes = (next(run) for _, run in groupby(enumerate(fortune), key=lambda pair: pair[1]))
        steps = "".join(f"H{x(move)}V{y(coins)}" for move, coins in changes)
        path = f"M{_LEFT} {_BOTTOM}{steps}H{_RIGHT}"
        lines.append(Line(seat, fortune[-1], path, [(_RIGHT, y(fortune[-1]))]))

    edges = [*(x(move - 1) for move in round_starts.values()), _RIGHT]
    rounds = [(n, edges[i], round(edges[i + 1] - edges[i], 1)) for i, n in enumerate(round_starts)]
    step = next((step for step in _STEPS if top <= step * _MOST_LEVELS), _STEPS[-1])

    pins: list[Pin] = []
    for place, point in enumerate(review.turning_points):
        least = pins[-1].head_x + _PIN_WIDTH if pins else _LEFT
        most = _RIGHT + 6 - _PIN_WIDTH * (len(review.turning_points) - place - 0.5)
        at = x(point.move), y(review.fortunes[point.seat][point.move])
        pins.append(Pin(point.seat, *at, min(max(at[0], least), most)))
    levels = [(coins, y(coins)) for coins in range(0, top + 1, step)]
    return Chart(labelled(lines, _TOP, _BOTTOM), rounds, levels, pins)
