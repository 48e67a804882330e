"""Geometry for the review's chart of a whole game."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from companion.engine.review import Review
from companion.web.rendering.charts import Curve, labelled

_LEFT, _RIGHT, _TOP, _BOTTOM = 26, 212, 34, 176
#: Pins stand in a row above the lines, at least this far apart.
_PIN_WIDTH = 24
_STEPS = (5, 10, 20, 50, 100, 200, 500, 1000)
_MOST_LEVELS = 4
#: A line has this many stretches to a round. With one for each card, lines could not be told apart.
_STRETCHES = 4


@dataclass(frozen=True)
class Pin:
    seat: int
    x: float
    y: float
    head_x: float


@dataclass(frozen=True)
class Chart:
    lines: list[Curve]
    #: Each round's number, left edge and width.
    rounds: list[tuple[int, float, float]]
    #: The coins and the y of each line of the grid.
    levels: list[tuple[int, float]]
    pins: list[Pin]
    #: The x of the start, and of each move.
    places: list[float]
    left: int = _LEFT
    right: int = _RIGHT


def chart(review: Review, round_starts: Mapping[int, int]) -> Chart:
    """Each round has the same width, however many moves it took."""
    moves, top = len(review.fortunes[0]) - 1, max(_STEPS[0], *map(max, review.fortunes))
    spans = list(pairwise([*(first - 1 for first in round_starts.values()), moves]))
    width = (_RIGHT - _LEFT) / max(1, len(spans))
    places: list[float] = [_LEFT]
    for number, (start, end) in enumerate(spans):
        shares = (step / (end - start) for step in range(1, end - start + 1))
        places += (round(_LEFT + width * (number + share), 1) for share in shares)

    def y(coins: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * coins / top, 1)

    lines = []
    for seat, fortune in enumerate(review.fortunes):
        turns = [point.move for point in review.turning_points if point.seat == seat]
        points = " ".join(f"{places[m]} {y(fortune[m])}" for m in _moves_drawn(spans, turns))
        marks = [(places[end], y(fortune[end])) for _, end in spans] or [(_RIGHT, _BOTTOM)]
        lines.append(Curve(seat, fortune[-1], f"M{points}H{_RIGHT}", marks))

    rounds = [
        (n, places[span[0]], round(width, 1)) for n, span in zip(round_starts, spans, strict=True)
    ]
    step = next((step for step in _STEPS if top <= step * _MOST_LEVELS), _STEPS[-1])

    pins: list[Pin] = []
    for place, point in enumerate(review.turning_points):
        least = pins[-1].head_x + _PIN_WIDTH if pins else _LEFT
        most = _RIGHT + 6 - _PIN_WIDTH * (len(review.turning_points) - place - 0.5)
        at = places[point.move], y(review.fortunes[point.seat][point.move])
        pins.append(Pin(point.seat, *at, min(max(at[0], least), most)))
    levels = [(coins, y(coins)) for coins in range(0, top + 1, step)]
    return Chart(labelled(lines, _TOP, _BOTTOM), rounds, levels, pins, places)


def _moves_drawn(spans: list[tuple[int, int]], turning_points: list[int]) -> list[int]:
    steps = range(1, _STRETCHES + 1)
    evenly = {start + (end - start) * step // _STRETCHES for start, end in spans for step in steps}
    return sorted({0, *evenly, *turning_points, *(move - 1 for move in turning_points)})
