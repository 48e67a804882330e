"""Tapping in less, part of the way through a game."""

import pytest

from companion.engine import seats
from companion.games.fruity.rules import refusals
from tests.support.play.games import game, ranks, refusal, then

BASKETS = (
    "1 basket love joy peace; 2 basket love kindness goodness; 3 basket joy patience gentleness"
)
# Ana lays two fruits, and Ben one.
DEALT = f"{BASKETS}; 1 deal love joy joy; 2 deal kindness peace peace; 3 deal love love goodness"
ANA_IS_FIRST = f"{DEALT}; 1 draw peace"


def fruity(mode, moves="", options=""):
    return game("fruity", moves, "Ana Ben Cy", f"tracking={mode} {options}")


def test_the_baskets_keep_their_fruit_when_the_hands_are_dropped():
    position = fruity("cards", f"{DEALT}; 1 draw gentleness; track baskets")
    assert [player.laid for player in position.state.players] == [["love", "joy"], ["kindness"], []]
    assert not any(player.hand for player in position.state.players)
    position = then(position, "2 lay love; 2 lay goodness; 1 lay peace; end")
    assert ranks(position) == [2, 1, 3]


def test_a_basket_that_was_not_entered_yet_is_still_asked_for():
    position = fruity("cards", "1 basket love joy peace; 1 deal love joy joy; track baskets")
    assert position.state.owed == {1: "basket", 2: "basket"}


@pytest.mark.parametrize("steps", ["track result", "track baskets; track result"])
def test_a_finisher_keeps_their_place(steps):
    position = fruity("cards", f"{ANA_IS_FIRST}; {steps}; 3 finish")
    assert position.outcome.finished and ranks(position) == [1, 3, 2]


def test_a_child_who_is_left_alone_takes_the_last_place():
    position = fruity("cards", f"{ANA_IS_FIRST}; track baskets")
    position = then(position, "2 lay love; 2 lay goodness; track result")
    assert position.sentence == "The mode from now on: Just the result. That makes Cy 3rd."
    assert position.outcome.finished and ranks(position) == [1, 2, 3]


def test_children_whose_turn_had_not_come_still_count_as_playing():
    position = fruity("cards", f"{ANA_IS_FIRST}; track result; end")
    assert ranks(position) == [1, 2, 2]


@pytest.mark.parametrize("steps", ["track cards", "track result; track baskets"])
def test_what_was_not_entered_cannot_be_taken_up(steps):
    assert refusal(fruity("baskets", BASKETS), steps) == refusals.TooLateToTrackMore()


def test_any_mode_can_be_chosen_until_something_is_entered():
    changed = fruity("result", f"3 leave; track cards; 3 join; {DEALT}")
    assert changed.state.draw_pile == 26 and changed.state.phase == "flip"


def test_the_mode_must_be_another_and_the_game_not_over():
    assert refusal(fruity("cards"), "track cards") == refusals.AlreadyInMode()
    over = fruity("cards", ANA_IS_FIRST, "end=first")
    assert refusal(over, "track result") == seats.GameOver()
