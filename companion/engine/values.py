"""Immutable records. States, moves and events are all values."""

from typing import TYPE_CHECKING, dataclass_transform

import msgspec

# A move copies its state several times, and msgspec does that in C. Under the standard library's
# name, mypy checks the fields.
if TYPE_CHECKING:
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = ["Value", "replace"]


@dataclass_transform(frozen_default=True)
class Value(msgspec.Struct, frozen=True, cache_hash=True):
    """Like a frozen dataclass: its annotations are its fields."""
