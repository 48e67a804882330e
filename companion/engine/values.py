"""Immutable records. States, moves and events are all values."""

from typing import TYPE_CHECKING, dataclass_transform

import msgspec

# A move copies its state several times, and msgspec does that in C. Under the standard library's
# name, mypy checks the fields.
if TYPE_CHECKING:
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = ["Leaf", "Value", "replace"]


@dataclass_transform(frozen_default=True)
class Value(msgspec.Struct, frozen=True, cache_hash=True):
    """Like a frozen dataclass: its annotations are its fields."""


class Leaf(Value, gc=False):
    """A value that is kept by the thousand, so the garbage collector is spared looking at it.

    It must not be in a cycle, which would never be freed, or a link of a long chain, which would
    be freed by recursion.
    """
