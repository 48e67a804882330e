"""Work that goes on after its request, while a page shows how far it has got."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Generic, TypeVar

from companion.history.transfer.reading import Progress
from companion.language import Language, current
from companion.platform.runtime import Event, runtime

T = TypeVar("T")

#: The latest jobs that have ended, whose outcomes can still be looked at.
KEPT = 50


@dataclass
class Job(Generic[T]):
    key: str
    progress: Progress = field(default_factory=Progress)
    _ended: Event = field(default_factory=runtime.event)
    _outcome: T | Exception = field(init=False)

    def wait(self, seconds: float) -> bool:
        """Whether it has ended by then."""
        return self._ended.wait(seconds)

    @property
    def ended(self) -> bool:
        return self._ended.is_set()

    @property
    def outcome(self) -> T:
        """Raises whatever the work raised."""
        if isinstance(self._outcome, Exception):
            raise self._outcome
        return self._outcome

    def run(self, work: Callable[[Progress], T], language: Language) -> None:
        current.set(language)
        try:
            self._outcome = work(self.progress)
        except Exception as error:
            self._outcome = error
        self._ended.set()


class Jobs(Generic[T]):
    def __init__(self) -> None:
        self._jobs: dict[str, Job[T]] = {}

    def find(self, key: str) -> Job[T] | None:
        return self._jobs.get(key)

    def start(self, work: Callable[[Progress], T]) -> Job[T]:
        key = secrets.token_urlsafe(16)
        job = self._jobs[key] = Job(key)
        runtime.spawn(partial(job.run, work, current.get()))
        for old in [each for each in self._jobs.values() if each.ended][:-KEPT]:
            del self._jobs[old.key]
        return job
