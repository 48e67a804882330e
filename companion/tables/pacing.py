"""All tables share one thread, so long work for one of them has to let the others in."""

import io
import time
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from itertools import repeat
from operator import length_hint
from typing import IO, Any, NamedTuple, TypeVar

from companion.platform.runtime import runtime

T = TypeVar("T")

LONGEST_STRETCH = 0.005


class LoopProgress(NamedTuple):
    """How far one paced loop has got."""

    began: float
    done: int
    #: 0 if its items cannot be counted ahead.
    total: int


#: Told whenever a loop gives way. The pocket edition draws its progress bar from this.
watcher: ContextVar[Callable[[LoopProgress], None]] = ContextVar("watcher", default=lambda _: None)


class PacedStream(io.RawIOBase):
    """Reading an upload from a fast line never waits, so it would never let the others in."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream, self._turns = stream, paced(repeat(None))

    def readinto(self, buffer: Any, /) -> int:
        next(self._turns)
        data = self._stream.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)


def paced(items: Iterable[T], stretch: float = 0) -> Iterator[T]:
    began = since = time.perf_counter()
    total = length_hint(items)
    for done, item in enumerate(items):
        if time.perf_counter() - since > (stretch or LONGEST_STRETCH):
            watcher.get()(LoopProgress(began, done, total))
            # Not 0, which would resume before the sockets are looked at.
            runtime.pause(0.0001)
            since = time.perf_counter()
        yield item
