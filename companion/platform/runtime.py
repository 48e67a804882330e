"""All that the app asks of what it runs on: locks, waiting, other threads and the network.

A laptop has gevent, and serves many phones at once. A browser has no gevent, no threads and one
caller.
"""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from importlib.util import find_spec
from typing import Protocol, TypeAlias, TypeVar

T = TypeVar("T")

Lock: TypeAlias = AbstractContextManager[object]


class Event(Protocol):
    def set(self) -> None: ...

    def wait(self, seconds: float | None, /) -> bool:
        """Whether it is set by then."""


class Worker(Protocol):
    """Does one thing at a time. Only the caller waits for it."""

    def run(self, work: Callable[[], T]) -> T: ...

    def close(self) -> None: ...


class Runtime(Protocol):
    def lock(self) -> Lock: ...

    def event(self) -> Event: ...

    def pause(self, seconds: float) -> None:
        """Lets other requests in."""

    def spawn(self, work: Callable[[], object]) -> None:
        """Work that may outlast its request."""

    def off_thread(self, work: Callable[[], T]) -> T:
        """Work that cannot pause. Only the caller waits for it."""

    def worker(self) -> Worker: ...

    def interfaces(self) -> Iterable[tuple[str, str]]:
        """The name and IPv4 address of each network interface that is up."""


def _find() -> Runtime:
    if find_spec("gevent"):
        from companion.platform.greenlets import Greenlets

        return Greenlets()
    from companion.platform.one_thread import OneThread

    return OneThread()


runtime = _find()
