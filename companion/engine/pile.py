"""Cards counted by kind."""

from collections.abc import Iterable, Iterator, Mapping


class Pile:
    """Immutable and small, because a live game keeps one state for every move."""

    __slots__ = ("_counts", "_index")

    def __init__(self, index: Mapping[str, int], counts: bytes) -> None:
        self._index, self._counts = index, counts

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

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pile) and self._counts == other._counts

    def __hash__(self) -> int:
        return hash(self._counts)

    def __repr__(self) -> str:
        return f"Pile({dict(self.items())})"

    def items(self) -> list[tuple[str, int]]:
        """The kinds that are present, with their counts."""
        return [pair for pair in zip(self._index, self._counts, strict=True) if pair[1]]

    def kinds(self) -> list[str]:
        return [card for card, _ in self.items()]

    def emptied(self) -> "Pile":
        return Pile(self._index, bytes(len(self._counts)))

    def holding(self, counts: Mapping[str, int]) -> "Pile":
        """A pile of the same kinds, with just these cards."""
        return Pile(self._index, bytes(counts.get(card, 0) for card in self._index))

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
