import pytest

from companion.games.furruits.rules import moves, refusals
from tests.support.play.furruits import hands, holding, scores, up
from tests.support.play.games import refusal, then


@pytest.mark.parametrize("card", ["inflate", "swap", "rotate", "draw", "look"])
def test_a_stop_cancels_an_effect_and_is_spent(card):
    position = then(holding("purrear", "fruit4 stop"), f"1 draw {card}; 2 stop {card}")
    assert (hands(position), up(position)) == (["purrear", "fruit4"], "Ben")
    assert position.state.discards["stop"] == 1


def test_a_stop_on_a_draw_keeps_the_draws_already_made():
    position = then(holding("", "stop"), "1 draw draw; 2 draw purrear; 2 stop draw")
    assert (hands(position), up(position)) == (["", "purrear"], "Ben")


def test_only_the_innermost_effect_can_be_stopped():
    position = then(holding("", "stop"), "1 draw draw; 1 draw inflate")
    assert refusal(position, "2 stop draw") == refusals.NothingToStop(
        seat=1, target=moves.Target("draw"), others=[moves.Target("inflate")]
    )
    assert refusal(then(position, "2 stop inflate"), "2 sell") == refusals.ForcedDrawsFirst(
        seat=0, left=2
    )


def test_a_look_ahead_can_be_stopped_only_straight_after_it():
    position = then(holding("stop", "", ""), "1 draw look; 2 draw purrear")
    assert refusal(position, "1 stop look") == refusals.NothingToStop(
        seat=0, target=moves.Target("look"), others=[]
    )


def test_a_stop_on_a_stop_brings_the_effect_back_and_a_third_cancels_it_again():
    position = then(holding("stop", "stop stop"), "1 draw inflate; 2 stop inflate; 1 stop stop")
    assert position.sentence == "Ana stopped the Stop: the Inflate is on again."
    assert up(then(position, "1 inflate purrear")) == "Ben"
    position = then(position, "2 stop stop")
    assert (hands(position), up(position), position.state.market[0].price) == (["", ""], "Ben", 5)


def test_a_stop_cannot_be_answered_later():
    position = then(holding("stop", "stop"), "1 draw look; 2 stop look; 2 draw purrear")
    assert refusal(position, "1 stop stop") == refusals.NothingToStop(
        seat=0, target=moves.Target("stop"), others=[]
    )


def test_a_stop_that_was_promised_in_a_rotate_and_then_played_is_chosen_again():
    position = then(holding("purrear stop", "fruit4 stop"), "1 draw rotate; 1 give stop")
    position = then(position, "2 stop rotate; 1 stop stop; 2 give fruit4; 1 give purrear")
    assert hands(position) == ["fruit4", "purrear"]


def test_a_rotate_that_finishes_on_being_brought_back_can_still_be_cancelled():
    position = then(holding("purrear stop stop", "stop"), "1 draw rotate; 1 give purrear")
    position = then(position, "1 stop rotate; 2 stop stop")
    assert hands(position) == ["stop", "purrear"]
    assert hands(then(position, "1 stop stop")) == ["purrear", ""]


def test_a_stopped_double_is_spent_and_the_seller_may_answer():
    position = holding("purrear fruit4 double double stop", "stop stop")
    position = then(position, "1 sell double=purrear,fruit4")
    assert scores(position) == [[16], []]
    assert refusal(position, "1 stop double purrear") == refusals.StopperIsOut(seat=0)
    position = then(position, "2 stop double purrear")
    assert position.sentence == "Ben stopped the Double on Purrear, so Ana gets 11."
    assert (scores(position), hands(position)) == ([[11], []], ["stop", "stop"])
    assert scores(then(position, "1 stop stop")) == [[16], []]
    assert scores(then(position, "2 stop double fruit4")) == [[8], []]
    assert scores(then(position, "2 stop double fruit4; 1 stop stop")) == [[11], []]
    assert refusal(position, "2 stop double purrear") == refusals.NothingToStop(
        seat=1,
        target=moves.Target("double", "purrear"),
        others=[moves.Target("stop"), moves.Target("double", "fruit4")],
    )


def test_a_stop_never_cancels_an_apple_and_waits_for_the_discard():
    position = then(holding("stop", "purrear grrrape"), "1 draw draw; 2 draw apple")
    assert refusal(position, "1 stop apple") == refusals.Unstoppable(card="apple")
    assert refusal(position, "1 stop draw") == refusals.StopMustWait(
        seat=0, waiting=refusals.DiscardFirst(seat=1, owed=1)
    )
    assert up(then(position, "2 discard purrear; 1 stop draw")) == "Ben"


def test_a_stop_needs_a_holder_who_is_still_in():
    position = then(holding("stop", ""), "1 sell; 2 draw inflate")
    assert refusal(position, "2 stop inflate") == refusals.NoStopHeld(seat=1)
    assert refusal(position, "1 stop inflate") == refusals.StopperIsOut(seat=0)
