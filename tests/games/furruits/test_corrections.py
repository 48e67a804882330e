import pytest

from companion.engine.errors import Refusal
from tests.support.furruits import deck, hands, holding, scores, up
from tests.support.games import MARKET, furruits, refusal, sample, then


def test_a_hand_is_exchanged_with_the_deck():
    play = then(holding("purrear purrear stop", ""), "1 fix hand purrear=1 double=2")
    assert hands(play)[0] == "purrear double double"
    assert [deck(play)[card] for card in ("purrear", "double", "stop")] == [9, 5, 3]
    assert play.sentence == "Corrected: Ana holds 1 Purrear and 2 Doubles."


def test_a_card_that_the_deck_lacks_comes_from_the_discards_and_no_further():
    play = then(holding("stop stop", "stop"), "1 draw look; 2 stop look; 2 fix hand stop=1")
    assert (hands(play), play.state.discards["stop"]) == (["stop stop", "stop"], 0)
    assert "The box has 3 Stops" in refusal(play, "2 fix hand stop=2")


def test_a_corrected_hand_changes_what_the_pending_apple_takes():
    play = then(holding("purrear purrear", ""), "1 draw apple; 1 fix hand purrear=3")
    assert up(then(play, "1 discard purrear purrear")) == "Ben"
    play = then(play, "1 fix hand purrear=1")
    assert (deck(play)["apple"], play.state.players[0].apples) == (24, 0)
    assert "Ana draws again" in refusal(play, "1 sell")
    assert up(then(play, "1 draw fruit4")) == "Ben"


def test_a_forced_apple_that_goes_back_after_a_correction_is_not_one_of_the_three():
    play = then(holding("", "purrear purrear"), "1 draw draw; 2 draw apple; 2 fix hand")
    assert "2 more cards" in refusal(then(play, "2 draw fruit4"), "1 sell")


def test_a_bust_by_correction_lets_the_draw_be_skipped():
    assert up(furruits("1 draw draw; 2 fix apples 2; skip")) == "Ana"


def test_a_missing_stop_can_be_put_in_hand_and_still_be_played():
    play = then(holding("purrear double", ""), "1 sell double=purrear; 2 fix hand stop=1")
    assert scores(then(play, "2 stop double purrear")) == [[5], []]


def test_coming_back_in_takes_the_sale_back():
    play = then(holding("purrear fruit8 double", ""), "1 sell double=purrear; 1 fix in")
    assert (hands(play)[0], len(play.state.sold)) == ("purrear fruit8 double", 0)
    play = furruits("track quick; 1 sell purrear=6; 1 fix in; 1 sell purrear=6")
    assert (scores(play)[0], play.state.sold["purrear"]) == ([30], 6)


def test_a_solo_game_ended_before_any_score_has_none_in_the_history():
    assert furruits("end", "Ana").outcome.by_person[0].total is None


def test_two_bad_apples_end_the_round_and_coming_back_in_returns_one():
    play = furruits("1 fix apples 2")
    assert (scores(play), deck(play)["apple"], up(play)) == ([[0], []], 22, "Ben")
    play = then(play, "1 fix in; 1 fix turn")
    assert (scores(play), deck(play)["apple"], up(play)) == ([[], []], 23, "Ana")


def test_a_new_price_never_reprices_an_earlier_sale():
    play = then(holding("purrear", "purrear"), "1 sell; fix price purrear=2")
    play = then(play, "fix inflation purrear=1; fix market purrear=7 fruit5=1 fruit6=1 fruit7=1")
    assert scores(then(play, "2 sell")) == [[5], [8]]


def test_a_corrected_score_changes_the_winner_even_after_the_end():
    play = then(sample("furruits-two-players"), "2 fix score 2 17")
    assert (play.outcome.winners, scores(play)[1]) == (["Ben"], [6, 17, 0])
    assert play.sentence == "Corrected: Ben scored 17 in round 2, not 12."


def test_whoever_is_put_back_in_no_longer_starts_the_next_round():
    play = furruits(f"1 sell; 2 sell; 1 fix in; 3 sell; 1 sell; {MARKET}", "Ana Ben Cy")
    assert up(play) == "Ben"


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("1 fix score 1 5", "Ana has not left round 1"),
        ("1 sell; 1 fix score 1 -5", "from 0 to 960"),
        ("1 fix apples 2; 1 fix score 1 5", "two Bad Apples, which means 0"),
        ("1 sell; 1 fix score 1 5; 1 fix apples 2", "a second Bad Apple means 0"),
        ("1 fix hand apple=1", '"apple" is not a card that belongs here'),
        ("1 fix hand purrear=6; 2 fix hand purrear=5", "all but 4 are sold or in hands"),
        ("fix inflation purrear=7 fruit4=6", "inflated 12 times"),
        ("fix price fruit8=2", "Fruit 8 is not on the market"),
        ("1 sell; 1 fix turn", "Ana has left this round"),
        ("1 leave; 2 leave", "End the game instead"),
        ("1 leave; 1 fix in", "Ana has left the game"),
        ("1 fix luck", '"fix luck" is not a correction'),
    ],
)
def test_a_correction_cannot_make_an_impossible_game(moves, reason):
    assert reason in refusal(furruits(), moves)


@pytest.mark.parametrize(
    ("moves", "fix", "mended"),
    [
        ("1 draw apple; 1 discard grrrape", "1 fix hand", "1 fix hand grrrape=2"),
        ("2 draw purrear", "2 fix", "2 fix turn"),
        ("1 fix protection no; 1 draw apple; 1 protect", "1 fix", "1 fix protection yes"),
        ("fix discards look=4; 1 draw look", "fix discards", "fix discards look=3"),
    ],
)
def test_a_refusal_names_the_correction_that_lets_the_move_in(moves, fix, mended):
    *before, move = moves.split(";")
    play = then(holding("purrear purrear", ""), ";".join(before))
    with pytest.raises(Refusal) as caught:
        then(play, move)
    assert caught.value.fix == fix == play.view(fix).draft
    assert then(play, f"{mended}; {move}").length == play.length + 2


def test_a_player_who_leaves_scores_nothing_more_and_is_passed_over():
    play = then(holding("purrear", "fruit7", "fruit8"), "1 leave")
    assert (up(play), play.state.discards["purrear"]) == ("Ben", 1)
    play = then(play, "2 draw rotate; 2 give fruit7; 3 give fruit8")
    assert hands(play) == ["", "fruit8", "fruit7"]
    play = then(play, f"3 sell; 2 sell; {MARKET}; " * 2 + "3 sell; 2 sell")
    assert (play.outcome.finished, scores(play)[0]) == (True, [0, 0, 0])


def test_a_game_ends_early_with_the_scores_so_far():
    outcome = then(holding("purrear", "fruit4"), "1 sell; end").outcome
    assert [(p.rounds, p.total, p.rank) for p in outcome.players] == [((5,), 5, 1), ((), 0, 2)]
