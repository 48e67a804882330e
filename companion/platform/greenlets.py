"""The runtime of a laptop: each request is a greenlet, and all of them share one thread."""

import socket
from collections.abc import Callable
from typing import TypeVar

import gevent
import psutil
from gevent.event import Event
from gevent.lock import Semaphore
from gevent.threadpool import ThreadPool

T = TypeVar("T")


class _Thread:
    def __init__(self) -> None:
        self._pool = ThreadPool(1)

    def run(self, work: Callable[[], T]) -> T:
        return self._pool.apply(work)

    def close(self) -> None:
        self._pool.join()
        self._pool.kill()


class Greenlets:
    def lock(self) -> Semaphore:
        return Semaphore()

    def event(self) -> Event:
        return Event()

    def pause(self, seconds: float) -> None:
        gevent.sleep(seconds)

    def spawn(self, work: Callable[[], object]) -> None:
        gevent.spawn(work)

    def off_thread(self, work: Callable[[], T]) -> T:
        return gevent.get_hub().threadpool.apply(work)

    def worker(self) -> _Thread:
        return _Thread()

    def interfaces(self) -> list[tuple[str, str]]:
        try:
            stats, interfaces = psutil.net_if_stats(), psutil.net_if_addrs()
        except OSError:
            return []
        return [
            (name, address.address)
            for name, addresses in interfaces.items()
            for address in addresses
            if address.family == socket.AF_INET and (name not in stats or stats[name].isup)
        ]
