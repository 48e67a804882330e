"""All tables share one thread, so long work for one of them has to let the others in."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from companion.host.runtime import runtime

T = TypeVar("T")

LONGEST_STRETCH = 0.005


def paced(items: Iterable[T], stretch: float = 0) -> Iterator[T]:
    since = time.perf_counter()
    for item in items:
        if time.perf_counter() - since > (stretch or LONGEST_STRETCH):
            # Not 0, which would resume before the sockets are looked at.
            runtime.pause(0.0001)
            since = time.perf_counter()
        yield item
