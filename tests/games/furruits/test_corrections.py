import pytest

from companion.engine import seats
from companion.engine.refusals import Refusal
from companion.games.furruits.rules import refusals
from companion.ui.messages import correction_for
from tests.support.play.furruits import deck, hands, holding, scores, up
from tests.support.play.games import MARKET, furruits, refusal, sample, then


def test_a_hand_is_exchanged_with_the_deck():
    position = then(holding("purrear purrear stop", ""), "1 fix hand purrear=1 double=2")
    assert hands(position)[0] == "purrear double double"
    assert [deck(position)[card] for card in ("purrear", "double", "stop")] == [9, 5, 3]
    assert position.sentence == "Corrected: Ana holds 1 × Purrear and 2 × Double."


def test_a_card_that_the_deck_lacks_comes_from_the_discards_and_no_further():
    position = then(holding("stop stop", "stop"), "1 draw look; 2 stop look; 2 fix hand stop=1")
    assert (hands(position), position.state.discards["stop"]) == (["stop stop", "stop"], 0)
    assert refusal(position, "2 fix hand stop=2") == refusals.CardsAccountedFor(card="stop", free=1)


def test_a_corrected_hand_changes_what_the_pending_apple_takes():
    position = then(holding("purrear purrear", ""), "1 draw apple; 1 fix hand purrear=3")
    assert up(then(position, "1 discard purrear purrear")) == "Ben"
    position = then(position, "1 fix hand purrear=1")
    assert (deck(position)["apple"], position.state.players[0].apples) == (24, 0)
    assert refusal(position, "1 sell") == refusals.DrawAgainFirst(seat=0)
    assert up(then(position, "1 draw fruit4")) == "Ben"


def test_a_forced_apple_that_goes_back_after_a_correction_is_not_one_of_the_three():
    position = then(holding("", "purrear purrear"), "1 draw draw; 2 draw apple; 2 fix hand")
    assert refusal(then(position, "2 draw fruit4"), "1 sell") == refusals.ForcedDrawsFirst(
        seat=0, left=2
    )


def test_a_bust_by_correction_lets_the_draw_be_skipped():
    assert up(furruits("1 draw draw; 2 fix apples 2; skip")) == "Ana"


def test_a_missing_stop_can_be_put_in_hand_and_still_be_played():
    position = then(holding("purrear double", ""), "1 sell double=purrear; 2 fix hand stop=1")
    assert scores(then(position, "2 stop double purrear")) == [[5], []]


def test_coming_back_in_takes_the_sale_back():
    position = then(holding("purrear fruit8 double", ""), "1 sell double=purrear; 1 fix in")
    assert (hands(position)[0], len(position.state.sold)) == ("purrear fruit8 double", 0)
    position = furruits("track quick; 1 sell purrear=6; 1 fix in; 1 sell purrear=6")
    assert (scores(position)[0], position.state.sold["purrear"]) == ([30], 6)


def test_a_solo_game_ended_before_any_score_has_none_in_the_history():
    assert furruits("end", "Ana").by_person[0].total is None


def test_two_bad_apples_end_the_round_and_coming_back_in_returns_one():
    position = furruits("1 fix apples 2")
    assert (scores(position), deck(position)["apple"], up(position)) == ([[0], []], 22, "Ben")
    position = then(position, "1 fix in; 1 fix turn")
    assert (scores(position), deck(position)["apple"], up(position)) == ([[], []], 23, "Ana")


def test_a_new_price_never_reprices_an_earlier_sale():
    position = then(holding("purrear", "purrear"), "1 sell; fix price purrear=2")
    position = then(
        position, "fix inflation purrear=1; fix market purrear=7 fruit5=1 fruit6=1 fruit7=1"
    )
    assert scores(then(position, "2 sell")) == [[5], [8]]


def test_a_corrected_score_changes_the_winner_even_after_the_end():
    position = then(sample("furruits-two-players"), "2 fix score 2 17")
    assert (position.outcome.winners, scores(position)[1]) == (["Ben"], [6, 17, 0])
    assert position.sentence == "Corrected: Ben scored 17 in round 2, not 12."


def test_whoever_is_put_back_in_no_longer_starts_the_next_round():
    position = furruits(f"1 sell; 2 sell; 1 fix in; 3 sell; 1 sell; {MARKET}", "Ana Ben Cy")
    assert up(position) == "Ben"


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("1 fix score 1 5", refusals.NoScoreYet(seat=0, round=1)),
        ("1 sell; 1 fix score 1 5; 1 fix apples 2", refusals.SellerCannotBeBust(seat=0, coins=5)),
        (
            "1 fix hand purrear=6; 2 fix hand purrear=5",
            refusals.CardsAccountedFor(card="purrear", free=4),
        ),
        ("fix inflation purrear=7 fruit4=6", refusals.TooMuchInflation(most=12)),
        ("fix price fruit8=2", refusals.CannotReprice(fruit="fruit8")),
        ("1 sell; 1 fix turn", refusals.OutOfRound(seat=0)),
        ("1 leave; 2 leave", seats.OnlyPlayerLeft(seat=1)),
        ("1 leave; 1 fix in", seats.HasLeftGame(seat=0)),
    ],
)
def test_a_correction_cannot_make_an_impossible_game(moves, reason):
    assert refusal(furruits(), moves) == reason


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
    position = then(holding("purrear purrear", ""), ";".join(before))
    with pytest.raises(Refusal) as caught:
        then(position, move)
    assert correction_for(caught.value) == fix == position.view(fix).draft
    assert then(position, f"{mended}; {move}").length == position.length + 2


def test_a_player_who_leaves_scores_nothing_more_and_is_passed_over():
    position = then(holding("purrear", "fruit7", "fruit8"), "1 leave")
    assert (up(position), position.state.discards["purrear"]) == ("Ben", 1)
    position = then(position, "2 draw rotate; 2 give fruit7; 3 give fruit8")
    assert hands(position) == ["", "fruit8", "fruit7"]
    position = then(position, f"3 sell; 2 sell; {MARKET}; " * 2 + "3 sell; 2 sell")
    assert (position.outcome.finished, scores(position)[0]) == (True, [0, 0, 0])
