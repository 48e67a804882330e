"""Counting how often each address does something."""

import time
from collections import Counter


class Allowance:
    """So many for each address in each period."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds = most, seconds
        self._used: Counter[str | None] = Counter()
        self._since = time.monotonic()

    def spent(self, address: str | None) -> bool:
        if time.monotonic() - self._since > self._seconds:
            self._used.clear()
            self._since = time.monotonic()
        return self._used[address] >= self._most

    def use(self, address: str | None) -> None:
        self._used[address] += 1
