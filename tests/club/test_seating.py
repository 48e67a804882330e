"""Planning a night: the tables, the repeats and the starts."""

from collections import Counter
from itertools import chain, combinations, product
from random import Random

import pytest

from companion.club import mixing
from companion.club.seating import CannotSeat, plan
from companion.games import GAMES
from scripts.benchmark.seating import NIGHTS, repeats


def sizes(tables):
    return [len(party) for party in tables]


def parties(tables):
    return sorted(map(sorted, tables))


def starts(night):
    return Counter(party[0] for tables in night for party in tables)


@pytest.mark.parametrize(
    ("people", "seats", "expected"),
    [(14, 5, [5, 5, 4]), (14, 4, [4, 4, 3, 3]), (6, 5, [3, 3]), (7, 6, [4, 3]), (3, 5, [3])],
)
def test_there_are_as_few_tables_as_will_do_and_none_is_left_short(people, seats, expected):
    assert [sizes(tables) for tables in plan(people, 2, seats)] == [expected] * 2


@pytest.mark.parametrize(
    ("people", "fewest", "seats"), [(0, 2, 5), (1, 1, 5), (5, 2, 2), (5, 3, 4), (4, 2, 0)]
)
def test_people_who_make_no_tables_are_refused_and_get_no_bye(people, fewest, seats):
    with pytest.raises(CannotSeat) as caught:
        plan(people, 1, seats, fewest=fewest)
    assert caught.value.people == people


def test_four_people_at_tables_of_two_play_each_other_once():
    assert parties(chain(*plan(4, 3, 2))) == [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]]


@pytest.mark.parametrize(("night", "most"), NIGHTS.items(), ids=str)
def test_no_more_pairs_meet_again_than_the_target_allows(night, most):
    assert repeats(plan(*night)) <= most


def test_two_hundred_people_meet_nobody_twice_in_eight_rounds():
    assert repeats(plan(200, 8, 5)) == 0


def test_the_seed_alone_decides_the_plan():
    assert plan(14, 3, 4, seed=1) == plan(14, 3, 4, seed=1, pace=list) != plan(14, 3, 4, seed=2)


def test_a_search_that_cannot_succeed_ends_after_its_steps_which_are_paced(monkeypatch):
    def pace(steps):
        for step in steps:
            taken.append(step)
            yield step

    taken = []
    monkeypatch.setattr(mixing, "MOST_SWAPS_WEIGHED", 4_800)
    assert repeats(plan(12, 3, 4, pace=pace)) > 0
    # A hundred steps weigh 48 swaps each. Then each of the nine tables gets its starter.
    assert taken == [*range(100), *range(9)]


def test_the_rest_of_a_night_avoids_the_pairs_that_have_played():
    played = plan(24, 2, 4)
    assert repeats([*played, *plan(25, 2, 4, played=played, away={7})]) == 0


def test_a_newcomer_takes_a_leavers_place_and_old_tables_are_not_repeated():
    """0 has met 1 and 2, and 3 has left: so 0 gets the newcomer, who has had no start."""
    played = [[[0, 1], [2, 3]], [[0, 2], [1, 3]]]
    [tables] = plan(5, 1, 2, played=played, away={3})
    assert parties(tables) == [[0, 4], [1, 2]] and [4, 0] in tables
    assert played == [[[0, 1], [2, 3]], [[0, 2], [1, 3]]]


@pytest.mark.parametrize(("people", "rounds", "seats"), [(16, 4, 4), (4, 4, 5), (25, 5, 5)])
def test_everyone_starts_once_where_there_is_a_start_for_each(people, rounds, seats):
    assert starts(plan(people, rounds, seats)) == dict.fromkeys(range(people), 1)


@pytest.mark.parametrize("seed", range(5))
def test_no_other_starters_would_be_shared_out_more_evenly(seed, monkeypatch):
    def unevenness(starters):
        return sum(count**2 for count in (starts(played) + Counter(starters)).values())

    monkeypatch.setattr(mixing, "PATIENCE", 20)
    played = plan(6, 2, 3, seed=seed)
    rest = list(chain(*plan(7, 2, 3, played=played, seed=seed)))
    assert unevenness(party[0] for party in rest) == min(map(unevenness, product(*rest)))


@pytest.mark.parametrize("seed", range(40))
def test_whoever_comes_and_goes_all_who_are_there_have_one_seat_a_round(seed, monkeypatch):
    monkeypatch.setattr(mixing, "MOST_SWAPS_WEIGHED", 4_000)
    dice = Random(seed)
    allowed = dice.choice(list(GAMES.values())).rules.seats
    people, played = dice.randint(3, 60), []
    for left in range(dice.randint(1, 5), 0, -1):
        people += dice.randint(0, 2)
        away = set(dice.sample(range(people), min(dice.randint(0, 3), people - 2)))
        present = sorted(set(range(people)) - away)
        rest = plan(people, left, allowed[-1], fewest=allowed[0], played=played, away=away)
        assert len(rest) == left
        for tables in rest:
            assert sorted(chain(*tables)) == present
            assert all(size in allowed and size > 1 for size in sizes(tables))
            assert all(abs(one - other) <= 1 for one, other in combinations(sizes(tables), 2))
            assert (len(tables) - 1) * allowed[-1] < len(present)
        played.append(rest[0])


@pytest.mark.parametrize("phones", [1, 3, 4, 5, 8])
def test_as_many_tables_as_can_be_have_a_phone(phones):
    theirs = set(range(phones))
    for tables in plan(14, 3, 4, phones=theirs, seed=phones):
        assert sum(not theirs.isdisjoint(party) for party in tables) == min(phones, 4)
        assert sorted(chain(*tables)) == list(range(14))


@pytest.mark.parametrize("phones", [4, 5, 10])
def test_spreading_the_phones_still_mixes_fourteen_people_with_no_repeat(phones):
    assert repeats(plan(14, 3, 4, phones=set(range(phones)))) == 0
