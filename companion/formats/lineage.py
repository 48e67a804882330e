"""Which changes a copy of a game, or of a name, has been through. It needs no clock.

A lineage counts the changes that were made at each *source*. A source is one game in one run of one
Companion, so a restored backup never passes for a copy that has been changed since.
"""

from collections.abc import Mapping
from enum import Enum, auto

Lineage = Mapping[str, int]


class Kinship(Enum):
    SAME = auto()
    NEWER = auto()
    OLDER = auto()
    #: Each has a change that the other lacks.
    FORKED = auto()


def compare(one: Lineage, other: Lineage) -> Kinship:
    """What the first is to the second."""
    if _covers(one, other):
        return Kinship.SAME if _covers(other, one) else Kinship.NEWER
    return Kinship.OLDER if _covers(other, one) else Kinship.FORKED


def are_related(one: Lineage, other: Lineage) -> bool:
    return not one.keys().isdisjoint(other)


def changes_since(earlier: Lineage, later: Lineage) -> int:
    return sum(max(0, changes - earlier.get(source, 0)) for source, changes in later.items())


def joined(*lineages: Lineage) -> Lineage:
    sources = sorted({source for each in lineages for source in each})
    return {source: max(each.get(source, 0) for each in lineages) for source in sources}


def _covers(one: Lineage, other: Lineage) -> bool:
    return all(one.get(source, 0) >= changes for source, changes in other.items())
