"""Tables in memory, and waiting for them to change."""

import time
from collections import OrderedDict
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager
from weakref import WeakValueDictionary

from companion.platform.runtime import Lock, runtime
from companion.storage.rows import TableRow
from companion.tables.table import AnyTable

CACHED_TABLES = 64


class Live:
    """The present version of one table."""

    def __init__(self, table: AnyTable) -> None:
        self._table, self._ended = table, False
        self._changed = runtime.event()

    @property
    def table(self) -> AnyTable:
        return self._table

    @property
    def ended(self) -> bool:
        """The table is deleted, or this link to it has been replaced."""
        return self._ended

    def end(self) -> None:
        self._ended = True
        self.publish(self._table)

    def publish(self, table: AnyTable) -> None:
        self._table = table
        changed, self._changed = self._changed, runtime.event()
        changed.set()

    def watch(self, heartbeat: float, lifetime: float) -> Iterator[AnyTable | None]:
        """The table now and after each change, or None after a quiet spell.

        There is no queue: a slow reader skips to the newest version, and holds up nobody.
        """
        end = time.monotonic() + lifetime
        sent = None
        while time.monotonic() < end and not self.ended:
            if self.table is sent and not self._changed.wait(heartbeat):
                yield None
            elif not self.ended:
                sent = self.table
                yield sent


class LiveTables:
    """Keeps the most recently used tables, and any that a request or stream still holds."""

    def __init__(self) -> None:
        self._held: WeakValueDictionary[int, Live] = WeakValueDictionary()
        self._by_token: WeakValueDictionary[str, Live] = WeakValueDictionary()
        self._recent: OrderedDict[int, Live] = OrderedDict()
        self._locks: WeakValueDictionary[int, Lock] = WeakValueDictionary()

    def held(self, table_id: int) -> Live | None:
        return self._held.get(table_id)

    def get(
        self, token: str, find: Callable[[], TableRow | None], load: Callable[[TableRow], AnyTable]
    ) -> Live | None:
        if not (live := self._by_token.get(token)):
            # Loading a long game lets other requests in. None may change or load it meanwhile.
            with self.locked(lambda: [row.id] if (row := find()) else []):
                if not (row := find()):
                    return None
                live = self._by_token.get(token) or Live(load(row))
                self._held[row.id] = self._by_token[token] = live
        self._recent[live.table.row.id] = live
        self._recent.move_to_end(live.table.row.id)
        if len(self._recent) > CACHED_TABLES:
            self._recent.popitem(last=False)
        return live

    def end(self, live: Live) -> None:
        """Its link is dead. Its streams and writers are shut out."""
        row = live.table.row
        del self._held[row.id], self._by_token[row.token]
        self._recent.pop(row.id, None)
        live.end()

    @contextmanager
    def locked(self, find: Callable[[], Collection[int]]) -> Iterator[list[int]]:
        """The tables with these ids, always in order, so no two changes wait for each other."""
        while True:
            ids = sorted(find())
            with ExitStack() as locks:
                for each in ids:
                    locks.enter_context(self._locks.setdefault(each, runtime.lock()))
                # A table may have come or gone during the wait.
                if sorted(find()) == ids:
                    yield ids
                    return
