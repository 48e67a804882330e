"""Cards counted by kind."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Pile:
    """Immutable and small, because a live game keeps one state for every move."""

    _index: Mapping[str, int] = field(compare=False)
    _counts: bytes

    @classmethod
    def of(cls, counts: Mapping[str, int]) -> "Pile":
        """A pile that can hold these kinds, and lists them in this order."""
        return cls({card: place for place, card in enumerate(counts)}, bytes(counts.values()))

    def __getitem__(self, card: str) -> int:
        return self._counts[self._index[card]]

    def __len__(self) -> int:
        return sum(self._counts)

    def __iter__(self) -> Iterator[str]:
        return (card for card, count in self.items() for _ in range(count))

    def items(self) -> list[tuple[str, int]]:
        """The kinds that are present, with their counts."""
        return [pair for pair in zip(self._index, self._counts, strict=True) if pair[1]]

    def kinds(self) -> list[str]:
        return [card for card, _ in self.items()]

    def emptied(self) -> "Pile":
        return Pile(self._index, bytes(len(self._counts)))

    def plus(self, *cards: str) -> "Pile":
        return self._changed(cards, 1)

    def minus(self, *cards: str) -> "Pile":
        """Raises ValueError for a card that is not there: the rules check first."""
        return self._changed(cards, -1)

    def _changed(self, cards: Iterable[str], step: int) -> "Pile":
        counts = bytearray(self._counts)
        for card in cards:
            counts[self._index[card]] += step
        return Pile(self._index, bytes(counts))
