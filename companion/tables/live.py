"""Tables in memory, and waiting for them to change."""

import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from weakref import WeakValueDictionary

from companion.platform.runtime import Lock, runtime
from companion.tables.refusals import LinkEnded
from companion.tables.table import AnyTable

CACHED_TABLES = 64


class Live:
    """The present version of one table."""

    def __init__(self, table: AnyTable) -> None:
        self._table, self._ended = table, False
        self.writing = runtime.lock()
        self._changed = runtime.event()

    @property
    def table(self) -> AnyTable:
        return self._table

    @property
    def ended(self) -> bool:
        """The table is deleted, or this link to it has been replaced."""
        return self._ended

    @contextmanager
    def changing(self) -> Iterator[None]:
        """One change at a time, and none once the link has ended."""
        with self.writing:
            if self.ended:
                raise LinkEnded()
            yield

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
        self._held: WeakValueDictionary[str, Live] = WeakValueDictionary()
        self._recent: OrderedDict[str, Live] = OrderedDict()
        self._opening_locks: WeakValueDictionary[str, Lock] = WeakValueDictionary()

    def held(self, token: str) -> Live | None:
        return self._held.get(token)

    def get(self, token: str, load: Callable[[str], AnyTable | None]) -> Live | None:
        live = self._held.get(token)
        if not live:
            with self._opening(token):
                live = self._held.get(token)
                if not live:
                    table = load(token)
                    if not table:
                        return None
                    live = self._held[token] = Live(table)
        self._recent[token] = live
        self._recent.move_to_end(token)
        if len(self._recent) > CACHED_TABLES:
            self._recent.popitem(last=False)
        return live

    @contextmanager
    def ending(self, token: str) -> Iterator[None]:
        """Around the write that kills a link. Afterwards its streams and writers are shut out."""
        with self._opening(token), self._writing(token):
            yield
            self._recent.pop(token, None)
            if live := self._held.pop(token, None):
                live.end()

    def _opening(self, token: str) -> Lock:
        """Loading a long game lets other requests in, and they must not load a second copy."""
        return self._opening_locks.setdefault(token, runtime.lock())

    def _writing(self, token: str) -> Lock:
        live = self._held.get(token)
        return live.writing if live else nullcontext()
