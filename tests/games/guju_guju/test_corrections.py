import pytest

from tests.support.games import game, refusal, sample, then


def by_card(moves):
    options = "tracking=cards piles=3 hand=4"
    return game("guju-guju", f"layout lemon pear lemon; {moves}", "Ana Ben Cy", options)


@pytest.mark.parametrize(
    ("fix", "totals"),
    [
        ("2 fix cards 11", [0, -1, -7]),
        ("fix table pear=13", [0, -4, 3]),
        ("1 fix identity lemon", [10, -4, -7]),
        ("3 fix cards 0; 1 fix cards 2", [-2, 6, 0]),
    ],
)
def test_a_result_can_be_corrected_after_the_end(fix, totals):
    play = then(sample("guju-guju-advanced"), fix)
    assert [player.total for player in play.outcome.players] == totals


@pytest.mark.parametrize(
    ("fix", "reason"),
    [
        ("2 fix cards 54", "Ben can have 53 at most"),
        ("1 fix cards 1", "Someone went out"),
        ("fix table pear=12", "add up to 12"),
    ],
)
def test_a_correction_keeps_the_checks(fix, reason):
    assert reason in refusal(sample("guju-guju-advanced"), fix)


def test_correcting_the_last_pile_of_a_frenzy_ends_it():
    state = by_card("1 flip 2 pear; fix pile 2 banana").state
    assert (state.frenzy, state.turn) == (None, 1)


def test_a_leaver_is_passed_over_and_an_early_end_goes_to_the_smallest_hand():
    play = by_card("2 leave; 1 flip 1 pear; 3 flip 1 banana; 1 flip 1 pear; end")
    assert [player.rank for player in play.outcome.players] == [1, 3, 2]


def test_ending_with_nothing_entered_is_nobodys_win():
    assert not game("guju-guju", "end").outcome.contested
