"""Work that goes on after its request, while a page shows how far it has got."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar, cast

import gevent
from gevent.event import AsyncResult

from companion.language import Language, current
from companion.tables.transfer.reading import Progress

T = TypeVar("T")

#: The latest jobs that have ended, whose outcomes can still be looked at.
KEPT = 50


@dataclass
class Job(Generic[T]):
    key: str
    progress: Progress = field(default_factory=Progress)
    _ended: "AsyncResult[T]" = field(default_factory=AsyncResult)

    def wait(self, seconds: float | None) -> bool:
        """Whether it has ended by then."""
        self._ended.wait(seconds)
        return self.ended

    @property
    def ended(self) -> bool:
        return self._ended.ready()

    @property
    def outcome(self) -> T:
        """Raises whatever the work raised."""
        return cast(T, self._ended.get())

    def run(self, work: Callable[[Progress], T], language: Language) -> None:
        current.set(language)
        try:
            self._ended.set(work(self.progress))
        except Exception as error:
            self._ended.set_exception(error)


class Jobs(Generic[T]):
    def __init__(self) -> None:
        self._jobs: dict[str, Job[T]] = {}

    def find(self, key: str) -> Job[T] | None:
        return self._jobs.get(key)

    def start(self, work: Callable[[Progress], T]) -> Job[T]:
        key = secrets.token_urlsafe(16)
        job = self._jobs[key] = Job(key)
        gevent.spawn(job.run, work, current.get())
        for old in [each for each in self._jobs.values() if each.ended][:-KEPT]:
            del self._jobs[old.key]
        return job
