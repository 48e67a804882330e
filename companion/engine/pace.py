"""How long work lets other work in, without knowing what that is."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Pace(Protocol):
    """Goes through a long run of steps. A server's lets other requests in between them."""

    def __call__(self, steps: Iterable[T], /) -> Iterable[T]: ...
