"""Long lists are shown a part at a time, so that no page grows with the history."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from flask import request

T = TypeVar("T")


@dataclass(frozen=True)
class Part(Generic[T]):
    items: Sequence[T]
    #: How many to skip for the next part. None if this is the last.
    next: int | None


def skipped(argument: str = "skip") -> int:
    return min(max(0, request.args.get(argument, 0, int)), 999_999_999)


def part_of(items: Sequence[T], size: int, argument: str = "skip") -> Part[T]:
    start = skipped(argument)
    end = start + size
    return Part(items[start:end], end if end < len(items) else None)
