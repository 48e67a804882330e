"""A tournament's standings, from nights worked out by hand."""

from datetime import UTC, datetime
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from companion.club.seating import plan
from companion.club.standings import Earned, standings
from companion.engine.outcome import Ending, Winning
from companion.engine.results import GameResult, Result
from companion.engine.values import replace

NIGHT = datetime(2026, 3, 14, 20, tzinfo=UTC)


def finished(*players):
    return GameResult(1, "furruits", NIGHT, NIGHT, Ending.PLAYED_OUT, players, NIGHT.date())


def scored(winning=Winning.HIGH, **totals):
    """People are named by a letter."""
    ranks = winning.ranks(list(totals.values()))
    seats = zip(totals.items(), ranks, strict=True)
    return finished(*(Result(ord(name), name, total, rank, {}) for (name, total), rank in seats))


def ranked(**ranks):
    return finished(*(Result(ord(name), name, None, rank, {}) for name, rank in ranks.items()))


def table(*rounds, winning=Winning.HIGH):
    return [(p.rank, p.name, p.points, p.score) for p in standings(rounds, winning)]


def test_a_night_for_seven():
    """An opponent is worth 4 at the table of four, and 6 at the table of three."""
    first = [scored(A=30, B=20, C=20, D=5), scored(E=40, F=10, G=0)]
    second = [scored(A=10, E=25, F=30, C=0), scored(B=22, D=21, G=9)]
    assert table(first, second) == [
        (1, "E", 12 + 8, 65),
        (2, "B", 6 + 12, 42),
        (3, "F", 6 + 12, 40),
        (4, "A", 12 + 4, 40),
        (5, "D", 0 + 6, 26),
        (6, "C", 6 + 0, 20),
        (7, "G", 0, 9),
    ]
    assert standings([first, second], Winning.HIGH)[1].rounds == (
        Earned(opponents=3, beaten=1, tied=1, score=20),
        Earned(opponents=2, beaten=2, tied=0, score=22),
    )


@pytest.mark.parametrize("size", range(2, 7))
def test_at_any_table_a_win_is_worth_12_and_the_average_is_6(size):
    game = ranked(**{name: rank for rank, name in enumerate("ABCDEF"[:size], 1)})
    points = [place.points for place in standings([[game]], Winning.HIGH)]
    assert (points[0], points[-1], sum(points) / size) == (12, 0, 6)
    half_an_opponent = Earned(size - 1, 0, 1, None).points
    assert (half_an_opponent * 10).denominator == 1


def test_with_no_scores_those_level_on_points_share_a_place():
    assert table([ranked(D=1, C=2), ranked(B=1, A=2)]) == [
        (1, "B", 12, None),
        (1, "D", 12, None),
        (3, "A", 0, None),
        (3, "C", 0, None),
    ]


def test_the_lower_score_breaks_a_tie_where_it_wins_the_game():
    games = [scored(Winning.LOW, A=5, B=9), scored(Winning.LOW, C=2, D=30)]
    assert [name for _, name, *_ in table(games, winning=Winning.LOW)] == ["C", "A", "B", "D"]


def test_someone_who_did_not_play_is_not_beaten():
    assert table([ranked(A=1, B=2, C=None)]) == [
        (1, "A", 12, None),
        (2, "B", 0, None),
        (2, "C", 0, None),
    ]


@pytest.mark.parametrize(
    "game",
    [
        replace(scored(A=9, B=1), finished=None),
        replace(scored(A=9, B=1), ending=Ending.UNDECIDED),
        ranked(A=1, B=None),
    ],
)
def test_a_game_with_no_result_or_no_opponent_earns_nothing(game):
    assert table([game]) == [(1, "A", 0, None), (1, "B", 0, None)]


def test_a_latecomer_and_a_leaver_have_a_gap():
    places = standings([[scored(A=2, B=1)], [scored(A=1, C=3)]], Winning.HIGH)
    gaps = {place.name: [each is None for each in place.rounds] for place in places}
    assert gaps == {"A": [False, False], "B": [False, True], "C": [True, False]}


@pytest.mark.parametrize("seed", range(20))
def test_the_standings_are_those_counted_pair_by_pair(seed):
    dice = Random(seed)
    names = [chr(0x4E00 + number) for number in range(dice.randint(3, 60))]
    points, scores, rounds = dict.fromkeys(names, 0), dict.fromkeys(names, 0), []
    for number in range(dice.randint(1, 4)):
        away = dice.sample(range(len(names)), dice.randint(0, 1)) if number else []
        [tables] = plan(len(names), 1, dice.randint(3, 6), away=away, seed=number)
        sheets = [{names[person]: dice.randint(-2, 4) for person in party} for party in tables]
        rounds.append([scored(**sheet) for sheet in sheets])
        for sheet in sheets:
            half = Fraction(6, len(sheet) - 1)
            for pair in combinations(sheet, 2):
                points[max(pair, key=sheet.get)] += half
                points[max(reversed(pair), key=sheet.get)] += half
            for name, score in sheet.items():
                scores[name] += score
    merits = {name: (points[name], scores[name]) for name in names}
    ranks = {name: 1 + sum(other > merits[name] for other in merits.values()) for name in names}
    assert table(*rounds) == sorted((ranks[name], name, *merits[name]) for name in names)
