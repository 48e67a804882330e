"""Keeping count of what is limited."""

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


class Streams:
    """The open event streams."""

    def __init__(self, most_per_table: int, most: int) -> None:
        self._most_per_table, self._most = most_per_table, most
        self._by_table: Counter[int] = Counter()
        self.open = 0

    def admit(self, table_id: int) -> bool:
        if self.open >= self._most or self._by_table[table_id] >= self._most_per_table:
            return False
        self.open += 1
        self._by_table[table_id] += 1
        return True

    def release(self, table_id: int) -> None:
        self.open -= 1
        self._by_table[table_id] -= 1
        if not self._by_table[table_id]:
            del self._by_table[table_id]
