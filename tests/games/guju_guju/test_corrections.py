import pytest

from companion.games.guju_guju.rules import refusals
from tests.support.play.games import game, ranks, refusal, sample, then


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
    position = then(sample("guju-guju-advanced"), fix)
    assert [player.total for player in position.outcome.players] == totals


@pytest.mark.parametrize(
    ("fix", "reason"),
    [
        ("2 fix cards 54", refusals.CardsAccountedFor(seat=1, most=53)),
        ("1 fix cards 1", refusals.SomeoneWentOut(seat=0)),
        ("fix table pear=12", refusals.TopsDoNotAddUp(total=12, piles=13)),
    ],
)
def test_a_correction_keeps_the_checks(fix, reason):
    assert refusal(sample("guju-guju-advanced"), fix) == reason


def test_correcting_the_last_pile_of_a_frenzy_ends_it():
    state = by_card("1 flip 2 pear; fix pile 2 banana").state
    assert (state.frenzy, state.turn) == (None, 1)


def test_a_leaver_is_passed_over_and_an_early_end_goes_to_the_smallest_hand():
    position = by_card("2 leave; 1 flip 1 pear; 3 flip 1 banana; 1 flip 1 pear; end")
    assert ranks(position) == [1, None, 2]


def test_ending_with_nothing_entered_is_nobodys_win():
    assert game("guju-guju", "end").outcome.undecided


def advanced(moves, options=""):
    identities = "1 identity lemon; 2 identity pear; 3 identity banana;"
    return game("guju-guju", identities + moves, "Ana Ben Cy", f"rule=advanced {options}")


def test_a_penalty_is_settled_before_the_game_is_ended():
    assert refusal(by_card("2 cover 1 pear"), "end") == refusals.PenaltyFirst(seat=1, pile=0)


def test_a_frenzy_corrected_away_during_a_penalty_ends_with_it():
    position = by_card("1 flip 2 pear; 2 cover 1 pear; fix pile 2 banana; 2 replace lemon")
    assert (position.state.frenzy, position.state.turn) == (None, 1)


def test_going_out_does_not_win_an_advanced_game_that_was_never_scored():
    outcome = advanced("out 1; end").outcome
    assert (outcome.undecided, {player.rank for player in outcome.players}) == (True, {None})


def test_a_leavers_fruit_is_nobodys():
    position = advanced("3 leave; out 1; 2 left 3; table banana=6 pear=4 lemon=3", "unowned=best")
    assert [player.total for player in position.outcome.players] == [0, 7, None]


def test_too_many_cards_are_refused_in_either_order():
    assert refusal(advanced("2 left 60"), "out 1") == refusals.OthersHoldTooMany()
    assert advanced("2 left 60; out 1 3").state.out == [0, 2]
