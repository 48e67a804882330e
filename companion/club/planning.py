"""The seating of a night's next round, from who is there now and who has met."""

from collections import Counter
from collections.abc import Sequence, Set
from math import ceil
from random import Random

from companion.club import seating
from companion.club.night import Night
from companion.storage.nights import Plan
from companion.tables.pacing import paced


def plan_ahead(night: Night) -> Plan:
    """The rounds that were played, and then at least the next. The first at each table starts."""
    played = [[heat.people for heat in heats] for heats in night.tournament.rounds]
    present, terms = [each.person for each in night.present], night.row.terms
    if night.final_is_next:
        return [*played, _final_round(night, played, present)]
    if _still_holds(night.row.plan, played, present, night.with_phones):
        return night.row.plan
    last_mixed = terms.rounds - 1 if terms.final else terms.rounds
    mixed_rounds = max(1, last_mixed - len(played))
    return [*played, *_mixed(night, played, present, mixed_rounds, terms.seats)]


def _still_holds(plan: Plan, played: Plan, present: Sequence[int], phones: Set[int]) -> bool:
    """Rounds that were planned together mix better than any that are planned later."""
    if len(plan) <= len(played) or plan[: len(played)] != played:
        return False
    parties = plan[len(played)]
    served = sum(not phones.isdisjoint(party) for party in parties)
    same_people = {person for party in parties for person in party} == set(present)
    return same_people and served == min(len(phones), len(parties))


def _mixed(night: Night, played: Plan, present: Sequence[int], rounds: int, seats: int) -> Plan:
    """`seating.plan` counts people from 0, and here they have ids."""
    everyone = sorted({*present, *(each for one in played for party in one for each in party)})
    numbers = {person: number for number, person in enumerate(everyone)}
    planned = seating.plan(
        len(everyone),
        rounds,
        seats,
        fewest=night.tournament.game.rules.seats[0],
        played=[[[numbers[each] for each in party] for party in one] for one in played],
        away={numbers[each] for each in set(everyone) - set(present)},
        phones={numbers[each] for each in night.with_phones & set(present)},
        seed=int(night.row.uid, 16),
        pace=paced,
    )
    return [[[everyone[each] for each in party] for party in one] for one in planned]


def _final_round(night: Night, played: Plan, present: Sequence[int]) -> Sequence[Sequence[int]]:
    """The leaders have the first table. A lot settles a tie for its last seat."""
    fewest, dice = night.tournament.game.rules.seats[0], Random(night.row.uid)
    tables = seating.count_tables(len(present), fewest, night.row.terms.seats)
    size = ceil(len(present) / tables)
    ranks = {place.person: place.rank for place in night.tournament.places}
    best_first = dice.sample(present, len(present))
    best_first.sort(key=lambda person: ranks.get(person, len(ranks) + 1))
    starts = Counter(party[0] for one in played for party in one)
    leaders, rest = sorted(best_first[:size], key=lambda each: starts[each]), best_first[size:]
    return [leaders, *(_mixed(night, played, rest, 1, size)[0] if rest else ())]
