import pytest

from companion.formats.lines import BadRecord
from companion.games.guju_guju.rules import refusals
from tests.support.play.games import game, refusal, sample, then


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
        ("A B C D E", "rule=advanced", refusals.TooManyForAdvanced(players=5)),
        ("A B C D E", "hand=22", refusals.DealTooLarge(piles=13, players=5, hand=22)),
    ],
)
def test_impossible_setups(players, options, reason):
    with pytest.raises(BadRecord) as caught:
        game("guju-guju", "", players, options)
    assert caught.value.reason.reason == reason


def test_the_facts_come_in_any_order_and_totals_wait_for_them_all():
    position = advanced("most lemon; 3 left 25; 2 left 4")
    assert [(p.total, p.rank) for p in position.outcome.players] == [(None, None)] * 3
    assert [p.total for p in then(position, "out 1").outcome.players] == [0, 6, -25]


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
    position = advanced(f"out 1; 2 left 1; 3 left 2; table {tops}", options)
    assert [player.total for player in position.outcome.players] == totals


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("table strawberry=3 lemon=5 pear=1 banana=3", refusals.TopsDoNotAddUp(total=12, piles=13)),
        ("most lemon pear banana strawberry", refusals.ImpossibleLead(leaders=4, piles=13)),
        ("most lemon; most pear", refusals.TopsAlreadyEntered()),
        ("out 1; out 2", refusals.AlreadyOut(seats=[0])),
        ("out 1; 1 left 3", refusals.HandIsEmpty(seat=0)),
        ("1 left 3; out 1", refusals.StillHoldsCards(seat=0, cards=3)),
        ("2 left 3; 2 left 3", refusals.AlreadyCounted(seat=1, cards=3)),
        (
            "out 1; 2 left 40; 3 left 21",
            refusals.MoreThanDealt(seat=2, dealt=60, most=20),
        ),
        ("1 left 1; 2 left 1; 3 left 1", refusals.MustHaveGoneOut(seat=2)),
        ("1 identity banana", refusals.HasIdentity(seat=0, fruit="strawberry")),
        ("1 flip 1 lemon", refusals.OnlyCardByCard()),
    ],
)
def test_impossible_results(move, reason):
    assert refusal(advanced(), move) == reason


def test_identities_are_different_come_first_and_belong_to_the_advanced_rule():
    position = game("guju-guju", "1 identity pear", options="rule=advanced")
    assert refusal(position, "2 identity pear") == refusals.IdentityTaken(holder=0, fruit="pear")
    assert refusal(position, "out 1") == refusals.IdentitiesFirst(seats=[1])
    assert refusal(game("guju-guju"), "1 identity pear") == refusals.OnlyAdvanced()


def test_the_best_owned_fruit_needs_the_whole_count():
    assert refusal(advanced(options="unowned=best"), "most banana") == refusals.WholeCountNeeded()


@pytest.mark.parametrize(("rules", "totals"), [(1, [10, 7]), (2, [0, -3])])
def test_from_version_2_a_fruit_that_tops_no_pile_earns_nothing(rules, totals):
    moves = "1 identity lemon; 2 identity pear; out 1; 2 left 3; table banana=9 strawberry=4"
    position = game("guju-guju", moves, options="rule=advanced unowned=best", rules=rules)
    assert [player.total for player in position.outcome.players] == totals
