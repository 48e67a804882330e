"""How well and how quickly a tournament night is seated."""

import time
from collections import Counter
from itertools import combinations, pairwise

from companion.club.seating import plan

SEEDS = range(20)
#: People, rounds and seats; and the most repeats that the night may have.
NIGHTS = {(16, 5, 4): 0, (25, 4, 5): 0, (24, 5, 4): 0, (32, 7, 4): 0, (12, 3, 4): 9, (15, 3, 5): 18}
#: Long enough that the search uses every step that it has.
LARGE_NIGHT = (200, 20, 6)


def repeats(night):
    """A pair's second game together counts one, and their third two more."""
    pairs = (combinations(sorted(party), 2) for tables in night for party in tables)
    met = Counter(pair for each in pairs for pair in each)
    return sum(times * (times - 1) // 2 for times in met.values())


def worst_repeats(people, rounds, seats):
    return max(repeats(plan(people, rounds, seats, seed=seed)) for seed in SEEDS)


def timed(people, rounds, seats):
    """In milliseconds of processor time: all of it, and the longest with no chance to pause."""
    times = [time.process_time()]

    def pace(steps):
        for step in steps:
            times.append(time.process_time())
            yield step

    plan(people, rounds, seats, pace=pace)
    times.append(time.process_time())
    return 1000 * (times[-1] - times[0]), 1000 * max(b - a for a, b in pairwise(times))
