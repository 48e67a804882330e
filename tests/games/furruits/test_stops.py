import pytest

from tests.support.furruits import hands, holding, scores, up
from tests.support.games import refusal, then


@pytest.mark.parametrize("card", ["inflate", "swap", "rotate", "draw", "look"])
def test_a_stop_cancels_an_effect_and_is_spent(card):
    play = then(holding("purrear", "fruit4 stop"), f"1 draw {card}; 2 stop {card}")
    assert (hands(play), up(play)) == (["purrear", "fruit4"], "Ben")
    assert play.state.discards["stop"] == 1


def test_a_stop_on_a_draw_keeps_the_draws_already_made():
    play = then(holding("", "stop"), "1 draw draw; 2 draw purrear; 2 stop draw")
    assert (hands(play), up(play)) == (["", "purrear"], "Ben")


def test_only_the_innermost_effect_can_be_stopped():
    play = then(holding("", "stop"), "1 draw draw; 1 draw inflate")
    assert refusal(play, "2 stop draw") == (
        "There is no Draw for Ben to stop now. A Stop can cancel the Inflate."
    )
    assert "2 more cards" in refusal(then(play, "2 stop inflate"), "2 sell")


def test_a_look_ahead_can_be_stopped_only_straight_after_it():
    play = then(holding("stop", "", ""), "1 draw look; 2 draw purrear")
    assert "There is no Look Ahead" in refusal(play, "1 stop look")


def test_a_stop_on_a_stop_brings_the_effect_back_and_a_third_cancels_it_again():
    play = then(holding("stop", "stop stop"), "1 draw inflate; 2 stop inflate; 1 stop stop")
    assert play.sentence == "Ana stopped the Stop: the Inflate is on again."
    assert up(then(play, "1 inflate purrear")) == "Ben"
    play = then(play, "2 stop stop")
    assert (hands(play), up(play), play.state.market[0].price) == (["", ""], "Ben", 5)


def test_a_stop_cannot_be_answered_later():
    play = then(holding("stop", "stop"), "1 draw look; 2 stop look; 2 draw purrear")
    assert "There is no Stop for Ana to stop now" in refusal(play, "1 stop stop")


def test_a_stop_that_was_promised_in_a_rotate_and_then_played_is_chosen_again():
    play = then(holding("purrear stop", "fruit4 stop"), "1 draw rotate; 1 give stop")
    play = then(play, "2 stop rotate; 1 stop stop; 2 give fruit4; 1 give purrear")
    assert hands(play) == ["fruit4", "purrear"]


def test_a_rotate_that_finishes_on_being_brought_back_can_still_be_cancelled():
    play = then(holding("purrear stop stop", "stop"), "1 draw rotate; 1 give purrear")
    play = then(play, "1 stop rotate; 2 stop stop")
    assert hands(play) == ["stop", "purrear"]
    assert hands(then(play, "1 stop stop")) == ["purrear", ""]


def test_a_stopped_double_is_spent_and_the_seller_may_answer():
    play = holding("purrear fruit4 double double stop", "stop stop")
    play = then(play, "1 sell double=purrear,fruit4")
    assert scores(play) == [[16], []]
    assert "Ana has left the round" in refusal(play, "1 stop double purrear")
    play = then(play, "2 stop double purrear")
    assert play.sentence == "Ben stopped the Double on Purrear, so Ana gets 11."
    assert (scores(play), hands(play)) == ([[11], []], ["stop", "stop"])
    assert scores(then(play, "1 stop stop")) == [[16], []]
    assert scores(then(play, "2 stop double fruit4")) == [[8], []]
    assert scores(then(play, "2 stop double fruit4; 1 stop stop")) == [[11], []]
    assert "There is no Double on Purrear" in refusal(play, "2 stop double purrear")


def test_a_stop_never_cancels_an_apple_and_waits_for_the_discard():
    play = then(holding("stop", "purrear grrrape"), "1 draw draw; 2 draw apple")
    assert refusal(play, "1 stop apple") == "A Stop never cancels a Bad Apple."
    assert "Ana's Stop has to wait" in refusal(play, "1 stop draw")
    assert up(then(play, "2 discard purrear; 1 stop draw")) == "Ben"


def test_a_stop_needs_a_holder_who_is_still_in():
    play = then(holding("stop", ""), "1 sell; 2 draw inflate")
    assert refusal(play, "2 stop inflate") == "Ben has no Stop to play."
    assert refusal(play, "1 stop inflate") == "Ana has left the round, and so cannot play a Stop."
