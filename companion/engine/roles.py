"""Two kinds of report, and which of them one phone may enter.

A named fact, such as Ben's gift in a Rotate, says what it is about, so any phone may enter it.
The next thing, such as a draw, does not: nothing tells a second report of one Purrear from a second
Purrear. So only one phone may enter that.
"""

from collections.abc import Hashable, Iterable

from companion.engine.values import Value


class NamedFact(Value):
    """Two reports about one thing either agree or disagree."""

    about: Hashable
    says: Hashable
    #: What only a fuller report says, as a count of the top cards does beside the leading fruit.
    detail: Hashable = None

    def agrees_with(self, other: "NamedFact") -> bool:
        details = {self.detail, other.detail} - {None}
        return self.says == other.says and len(details) < 2


class Role(Value):
    """Whose next things a phone enters."""

    #: It enters those that are no one player's, such as an Inflate in quick mode.
    keeps_score: bool = True
    #: The seats that another phone enters for.
    elsewhere: frozenset[int] = frozenset()

    def enters_for(self, seat: int | None) -> bool:
        return self.keeps_score if seat is None else seat not in self.elsewhere

    def among(self, seats: Iterable[int]) -> list[int]:
        """Those of these seats that it enters for."""
        return [seat for seat in seats if seat not in self.elsewhere]


#: Of a phone that is alone at its table, and of an edit of the past.
EVERYTHING = Role()
