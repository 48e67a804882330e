import pytest

from companion.engine.errors import Refusal
from tests.support.games import game, refusal, sample, then


def advanced(moves="", options=""):
    identities = "1 identity strawberry; 2 identity lemon; 3 identity pear;"
    return game("guju-guju", identities + moves, "Ana Ben Cy", f"rule=advanced {options}")


def test_the_advanced_sample():
    players = sample("guju-guju-advanced").outcome.players
    assert [(p.total, p.rank, p.working) for p in players] == [
        (0, 2, "0 - 0"),
        (6, 1, "+10 - 4"),
        (-7, 3, "0 - 7"),
    ]


def test_a_basic_game_has_no_points_and_may_be_a_dead_heat():
    players = game("guju-guju", "out 3 1", "Ana Ben Cy Di").outcome.players
    assert [(p.total, p.rank) for p in players] == [(None, 1), (None, 3), (None, 1), (None, 3)]


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [
        ("A B C D E F", "", "Guju Guju is for 2 to 5 players, not 6."),
        ("A B C D E", "rule=advanced", "four players at most"),
        ("A B C D E", "hand=22", "need 123 cards, and the box has 120."),
        ("A B", "piles=0", "must be a number from 1 to 120"),
    ],
)
def test_impossible_setups(players, options, reason):
    with pytest.raises(Refusal, match=reason):
        game("guju-guju", "", players, options)


def test_the_facts_come_in_any_order_and_totals_wait_for_them_all():
    play = advanced("most lemon; 3 left 25; 2 left 4")
    assert [(p.total, p.rank) for p in play.outcome.players] == [(None, None)] * 3
    assert [p.total for p in then(play, "out 1").outcome.players] == [0, 6, -25]


@pytest.mark.parametrize(
    ("tops", "options", "totals"),
    [
        ("strawberry=1 lemon=5 pear=5 banana=2", "", [0, 9, 8]),
        ("strawberry=1 lemon=5 pear=5 banana=2", "tie=none", [0, -1, -2]),
        ("strawberry=1 lemon=5 pear=2 banana=5", "tie=none unowned=best", [0, -1, -2]),
        ("strawberry=1 lemon=2 pear=3 banana=7", "", [0, -1, -2]),
        ("strawberry=1 lemon=2 pear=3 banana=7", "unowned=best", [0, -1, 8]),
        ("strawberry=0 lemon=3 pear=3 banana=7", "unowned=best", [0, 9, 8]),
        ("strawberry=0 lemon=3 pear=3 banana=7", "unowned=best tie=none", [0, -1, -2]),
    ],
)
def test_the_bonus(tops, options, totals):
    play = advanced(f"out 1; 2 left 1; 3 left 2; table {tops}", options)
    assert [player.total for player in play.outcome.players] == totals


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("table strawberry=3 lemon=5 pear=1 banana=3", "add up to 12, but the table has 13 piles"),
        ("table lemon=6 lemon=7", "is there twice"),
        ("most lemon pear banana strawberry", "With 13 piles, 4 fruits cannot tie"),
        ("most lemon; most pear", "Already entered"),
        ("out 1; out 2", "Already entered: Ana went out."),
        ("out 1; 1 left 3", "Ana went out, and so has no cards left."),
        ("1 left 3; out 1", "Ana has 3 cards left, so is not out."),
        ("2 left 3; 2 left 3", "Already entered: Ben has 3 cards."),
        ("2 left 0", "must be a number from 1"),
        (
            "out 1; 2 left 40; 3 left 21",
            "dealt into hands, so Cy can have 20 at most",
        ),
        ("1 left 1; 2 left 1; 3 left 1", "Cy must have gone out"),
        ("1 identity banana", "Ana is already the strawberry."),
        ("1 flip 1 lemon", "tracks only the result"),
    ],
)
def test_impossible_results(move, reason):
    assert reason in refusal(advanced(), move)


def test_identities_are_different_come_first_and_belong_to_the_advanced_rule():
    play = game("guju-guju", "1 identity pear", options="rule=advanced")
    assert "Ana is the pear" in refusal(play, "2 identity pear")
    assert refusal(play, "out 1") == "First choose a fruit for Ben."
    assert "advanced rule" in refusal(game("guju-guju"), "1 identity pear")


def test_the_best_owned_fruit_needs_the_whole_count():
    assert "count every fruit" in refusal(advanced(options="unowned=best"), "most banana")
