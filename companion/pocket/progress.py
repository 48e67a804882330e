"""Turns what paced loops report into the one number of a progress bar."""

import time
from collections.abc import Callable

from companion.tables.pacing import LoopProgress

REPORT_SECONDS = 0.2

#: Given a fraction from 0 to 1, or None if work goes on but cannot be measured.
ShowProgress = Callable[[float | None], None]


class ProgressBar:
    """Loops nest: games, and in each game its moves. The bar follows the outermost it can count."""

    def __init__(self, show: ShowProgress) -> None:
        self._show, self._shown_at = show, time.perf_counter()
        self._heard: list[LoopProgress] = []

    def __call__(self, progress: LoopProgress) -> None:
        if progress.total:
            self._heard.append(progress)
        if time.perf_counter() - self._shown_at < REPORT_SECONDS:
            return
        outermost = min(self._heard, key=lambda each: (each.began, -each.done), default=None)
        self._show(outermost.done / outermost.total if outermost else None)
        self._heard, self._shown_at = [], time.perf_counter()
