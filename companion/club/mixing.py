"""A tabu search that swaps people between tables, so that pairs meet again as seldom as can be.

A pair's second game together is one repeat, and their third is two more. So two pairs who meet
twice are better than one pair who meet three times. No swap leaves more tables without a phone.
"""

from collections.abc import Iterator, Sequence, Set
from itertools import combinations, islice
from random import Random
from typing import NamedTuple

from companion.engine.pace import Pace

#: The people at one table, as numbers from 0.
Party = list[int]
Round = list[Party]

#: The search ends after weighing about this many swaps. With a clock, its result would vary.
MOST_SWAPS_WEIGHED = 350_000
#: It also ends after this many steps that bring nothing better.
PATIENCE = 1_000
#: Each step weighs every swap of this many people who are in a repeat.
_MOVERS_A_STEP = 4
#: For how many steps two people may not swap back.
_TABU_STEPS = range(4, 31)


class _Swap(NamedTuple):
    #: What it does to the number of repeats.
    change: int
    round: int
    one: int
    other: int

    @property
    def who(self) -> tuple[int, int, int]:
        """The same for the swap that would undo it."""
        return self.round, min(self.one, self.other), max(self.one, self.other)


def mix(
    rounds: Sequence[Round],
    played: Sequence[Round],
    people: int,
    phones: Set[int],
    dice: Random,
    pace: Pace,
) -> list[Round]:
    """The best seating that it finds for `rounds`, with the same people and sizes of table."""
    night = _Night(rounds, played, people, phones)
    best, fewest, best_step = _copy(rounds), night.repeats, 0
    tabu_until: dict[tuple[int, int, int], int] = {}
    for step in pace(range(MOST_SWAPS_WEIGHED // (people * _MOVERS_A_STEP))):
        movers = islice(night.people_in_repeats(dice), _MOVERS_A_STEP)
        swaps = [swap for mover in movers for swap in night.swaps_of(*mover)]
        if not swaps or step > best_step + PATIENCE:
            break
        # Shuffled first, so that equal swaps have an equal chance.
        dice.shuffle(swaps)
        swaps.sort(key=lambda swap: swap.change)
        for swap in swaps:
            if tabu_until.get(swap.who, 0) <= step or night.repeats + swap.change < fewest:
                night.make(swap)
                tabu_until[swap.who] = step + dice.choice(_TABU_STEPS)
                break
        if night.repeats < fewest:
            best, fewest, best_step = _copy(night.rounds), night.repeats, step
    return best


class _Night:
    def __init__(
        self, rounds: Sequence[Round], played: Sequence[Round], people: int, phones: Set[int]
    ) -> None:
        self.rounds, self._phones = _copy(rounds), phones
        self.repeats = 0
        #: For each person, how many tables they share with each other one.
        self._met = [[0] * people for _ in range(people)]
        for tables in (*played, *rounds):
            for party in tables:
                for one, other in combinations(party, 2):
                    self._meet(one, other)

    def people_in_repeats(self, dice: Random) -> Iterator[tuple[int, int]]:
        """A round and a person, from each table that has a repeat, in a random order."""
        parties = [(number, party) for number, tables in enumerate(self.rounds) for party in tables]
        dice.shuffle(parties)
        for number, party in parties:
            if repeating := [person for person in party if self._repeats_at(person, party)]:
                yield number, dice.choice(repeating)

    def swaps_of(self, number: int, one: int) -> Iterator[_Swap]:
        here = self._party_of(number, one)
        one_leaves = self._repeats_at(one, here)
        for there in self.rounds[number]:
            if there is here:
                continue
            one_joins = self._meetings(one, there)
            for other in self._may_swap_with(one, here, there):
                # The two do not meet, as each takes the other's seat.
                added = one_joins + self._meetings(other, here) - 2 * self._met[one][other]
                yield _Swap(added - one_leaves - self._repeats_at(other, there), number, one, other)

    def make(self, swap: _Swap) -> None:
        here, there = self._party_of(swap.round, swap.one), self._party_of(swap.round, swap.other)
        self._give_seat(here, swap.one, swap.other)
        self._give_seat(there, swap.other, swap.one)

    def _may_swap_with(self, one: int, here: Party, there: Party) -> Party:
        """A table's only phone goes in exchange for another, or to a table that has none."""
        ours, theirs = self._phones & set(here), self._phones & set(there)
        if ours == {one} and theirs:
            return [other for other in there if other in theirs]
        if one not in ours and ours and len(theirs) == 1:
            return [other for other in there if other not in theirs]
        return there

    def _give_seat(self, party: Party, leaver: int, newcomer: int) -> None:
        party.remove(leaver)
        for person in party:
            self._part(person, leaver)
            self._meet(person, newcomer)
        party.append(newcomer)

    def _meet(self, one: int, other: int) -> None:
        self.repeats += self._met[one][other]
        self._met[one][other] += 1
        self._met[other][one] += 1

    def _part(self, one: int, other: int) -> None:
        self._met[one][other] -= 1
        self._met[other][one] -= 1
        self.repeats -= self._met[one][other]

    def _party_of(self, number: int, person: int) -> Party:
        return next(party for party in self.rounds[number] if person in party)

    def _meetings(self, person: int, party: Party) -> int:
        return sum(map(self._met[person].__getitem__, party))

    def _repeats_at(self, person: int, own_party: Party) -> int:
        return self._meetings(person, own_party) - (len(own_party) - 1)


def _copy(rounds: Sequence[Round]) -> list[Round]:
    return [[list(party) for party in tables] for tables in rounds]
