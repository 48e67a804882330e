"""All tables share one thread, so long work for one of them has to let the others in."""

import io
import time
from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import IO, Any, TypeVar

from companion.platform.runtime import runtime

T = TypeVar("T")

LONGEST_STRETCH = 0.005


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
    since = time.perf_counter()
    for item in items:
        if time.perf_counter() - since > (stretch or LONGEST_STRETCH):
            runtime.give_way()
            since = time.perf_counter()
        yield item
