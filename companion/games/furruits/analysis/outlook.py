"""Beyond the next card: a rough view, in which a hand is only a number of coins."""

from collections.abc import Sequence

from companion.games.furruits.analysis.standings import Scale
from companion.games.furruits.analysis.worth import protection_worth
from companion.games.furruits.rules.cards import BUST, ROUNDS
from companion.games.furruits.rules.state import State

#: Nobody draws so many more cards.
HORIZON = 24
# The share of a hand's worth that is left by a Bad Apple, and by a bust before the last round.
AFTER_APPLE = 0.65
AFTER_BUST = 0.25


class Outlook:
    """What drawing on is worth, if every safe card adds `gain` and the risk stays as it is."""

    def __init__(self, state: State, scale: Scale, now: float, gain: float, risk: float) -> None:
        self._gain, self._risk = gain, risk
        self._protection = protection_worth(state)
        hands = [gain * cards for cards in range(min(int(now / gain), HORIZON) + HORIZON)]
        self._hands, self._sales = hands, [scale(coins) for coins in hands]
        kept = AFTER_BUST if state.round < ROUNDS else 0
        self._busts = [scale(0) + kept * coins for coins in hands]
        self._tables: dict[tuple[int, bool], list[float]] = {}

    def drawing_on(self, coins: float, apples: int, protection: bool) -> float:
        return self._read(self._table(apples, protection), coins)

    def _table(self, apples: int, protection: bool) -> list[float]:
        """For each size of hand: one more card, and then the better of drawing and selling."""
        if (apples, protection) not in self._tables:
            unspent = self._protection * protection
            best, table = self._sales[-1] + unspent, []
            hits = self._after_an_apple(apples, protection)
            for sale, hit in zip(reversed(self._sales), reversed(hits), strict=True):
                table.append(self._risk * hit + (1 - self._risk) * best)
                best = max(table[-1], sale + unspent)
            self._tables[apples, protection] = table[::-1]
        return self._tables[apples, protection]

    def _after_an_apple(self, apples: int, protection: bool) -> list[float]:
        """Protection is saved for the apple that would end the round."""
        if apples + 1 < BUST:
            best = self._best(apples + 1, protection)
            return [self._read(best, AFTER_APPLE * coins) for coins in self._hands]
        return self._best(apples, False) if protection else self._busts

    def _best(self, apples: int, protection: bool) -> list[float]:
        unspent, table = self._protection * protection, self._table(apples, protection)
        return [max(sale + unspent, draw) for sale, draw in zip(self._sales, table, strict=True)]

    def _read(self, table: Sequence[float], coins: float) -> float:
        cards, part = divmod(coins / self._gain, 1)
        if cards + 1 >= len(table):
            return table[-1]
        return table[int(cards)] * (1 - part) + table[int(cards) + 1] * part
