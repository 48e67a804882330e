"""Dropping the referee, part of the way through a game."""

import pytest

from companion.engine import seats
from companion.games.guju_guju.rules import refusals
from tests.support.play.games import game, ranks, refusal, then

LAYOUT = "layout lemon pear lemon"
FRENZY = f"{LAYOUT}; 1 flip 1 lemon"
FRUITS = "1 identity lemon; 2 identity pear; 3 identity banana"


def refereed(moves="", options=""):
    return game("guju-guju", moves, "Ana Ben Cy", f"tracking=cards piles=3 hand=4 {options}")


@pytest.mark.parametrize("so_far", ["", LAYOUT, FRENZY, f"{FRENZY}; 2 cover 2 banana"])
def test_the_referee_can_be_dropped_at_any_moment(so_far):
    assert ranks(refereed(f"{so_far}; track result; out 3")) == [2, 2, 1]


def test_the_players_keep_their_fruits_and_everything_else_is_counted_at_the_end():
    position = refereed(f"{FRUITS}; {FRENZY}; track result; out 1; 2 left 3", "rule=advanced")
    assert not then(position, "3 left 1").outcome.finished
    position = then(position, "3 left 1; most pear")
    assert [player.total for player in position.outcome.players] == [0, 7, -1]


def test_hands_that_are_no_longer_followed_win_nothing():
    calls = "1 flip 1 pear; 2 flip 1 banana; 3 flip 1 pear; 1 flip 1 banana"
    assert refereed(f"{LAYOUT}; {calls}; track result; end").outcome.undecided


def test_the_cards_on_the_table_stay_dealt():
    position = refereed(f"3 leave; {LAYOUT}; track result; fix rule piles=5")
    assert position.state.pile_count == 3
    assert refusal(position, "3 join") == seats.NoLatecomers()
    assert refusal(position, "track cards") == refusals.TooLateToTrackMore()


def test_the_referee_can_be_taken_on_before_play():
    position = game("guju-guju", f"track cards; {FRENZY}", options="piles=3")
    assert [player.cards for player in position.state.players] == [19, 20]
    assert refusal(position, "track cards") == refusals.AlreadyInMode()
