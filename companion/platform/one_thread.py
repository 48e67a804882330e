"""The runtime of a browser: one request at a time, so all work is done at once and none waits."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import TypeVar

T = TypeVar("T")


class _Flag:
    _is_set = False

    def set(self) -> None:
        self._is_set = True

    def wait(self, seconds: float | None, /) -> bool:
        return self._is_set


class _Caller:
    def run(self, work: Callable[[], T]) -> T:
        return work()

    def close(self) -> None:
        pass


class OneThread:
    def lock(self) -> nullcontext[None]:
        return nullcontext()

    def event(self) -> _Flag:
        return _Flag()

    def pause(self, seconds: float) -> None:
        pass

    def spawn(self, work: Callable[[], object]) -> None:
        work()

    def off_thread(self, work: Callable[[], T]) -> T:
        return work()

    def worker(self) -> _Caller:
        return _Caller()

    def interfaces(self) -> list[tuple[str, str]]:
        return []
