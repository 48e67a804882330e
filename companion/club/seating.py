"""Who sits with whom in each round of a tournament, and who starts."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence, Set
from math import ceil
from random import Random

from companion.club.mixing import Party, Round, mix
from companion.engine.pace import Pace
from companion.engine.refusals import Refusal


class CannotSeat(Refusal):
    """That many people do not divide into tables of the sizes that the game allows."""

    people: int
    seats: int


def plan(
    people: int,
    rounds: int,
    seats: int,
    *,
    fewest: int = 2,
    played: Sequence[Round] = (),
    away: Collection[int] = (),
    phones: Set[int] = frozenset(),
    seed: int = 0,
    pace: Pace = iter,
) -> list[Round]:
    """The tables of the next `rounds` rounds, each as a list of people whose first one starts.

    People are numbers from 0, and a table has from `fewest` to `seats` of them. To plan the rest
    of a night again, give the rounds that were `played`, count newcomers among the `people`, and
    say who is now `away`. As many tables as can be get one of the people who have `phones`.
    The same arguments always give the same plan.
    """
    present = [person for person in range(people) if person not in away]
    tables, dice = count_tables(len(present), fewest, seats), Random(seed)
    shuffled = (dice.sample(present, len(present)) for _ in range(rounds))
    phones_first = (sorted(order, key=lambda each: each not in phones) for order in shuffled)
    dealt = [[order[first::tables] for first in range(tables)] for order in phones_first]
    night = mix(dealt, played, people, phones, dice, pace)
    parties = [party for each in night for party in each]
    starts = _Starts(party[0] for each in played for party in each)
    for number in pace(range(len(parties))):
        dice.shuffle(parties[number])
        starts.choose_for(parties[number])
    return night


def count_tables(people: int, fewest: int, seats: int) -> int:
    # Some games can be played alone, but a tournament's table needs an opponent.
    fewest = max(fewest, 2)
    if min(people, seats) < fewest or ceil(people / seats) * fewest > people:
        raise CannotSeat(people, seats)
    return ceil(people / seats)


class _Starts:
    """Shares out the starts as evenly as the tables allow, by putting each one's starter first."""

    def __init__(self, earlier_starters: Iterable[int]) -> None:
        self._counts = Counter(earlier_starters)
        #: The parties that each person starts, and could still hand on.
        self._parties: defaultdict[int, list[Party]] = defaultdict(list)

    def choose_for(self, party: Party) -> None:
        """If all of them have started, Ana can take this start and hand her other one to Ben."""
        offers = self._offers(party)
        person = min(offers, key=lambda each: self._counts[each])
        self._counts[person] += 1
        while (taken := offers[person]) is not party:
            giver = taken[0]
            self._parties[giver] = [each for each in self._parties[giver] if each is not taken]
            self._give(taken, person)
            person = giver
        self._give(party, person)

    def _offers(self, party: Party) -> dict[int, Party]:
        """Everyone a start could be handed on to, nearest first, and the party they would start."""
        offers, reached = dict.fromkeys(party, party), list(party)
        for giver in reached:
            for handed_on in self._parties[giver]:
                others = [person for person in handed_on if person not in offers]
                offers |= dict.fromkeys(others, handed_on)
                reached += others
        return offers

    def _give(self, party: Party, starter: int) -> None:
        party.remove(starter)
        party.insert(0, starter)
        self._parties[starter].append(party)
