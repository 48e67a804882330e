import pytest

from tests.support.furruits import deck, hands, holding, scores, up
from tests.support.games import MARKET, furruits, refusal, then


def quick(moves="", options=""):
    return furruits(moves, "Ana Ben Cy", f"tracking=quick {options}")


def test_sales_are_priced_in_any_order_and_the_first_out_starts_next():
    play = quick("inflate fruit4; 3 sell purrear=2 fruit4=1 sets=1 double=fruit4; 1 sell total=16")
    assert scores(play) == [[16], [], [58]]
    assert (play.state.sold["purrear"], play.state.sold["fruit8"]) == (3, 1)
    play = then(play, "2 apple; 2 protect; 2 apple")
    assert (scores(play)[1], play.state.round, up(play)) == ([0], 2, "Cy")


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("1 sell purrear=7; 2 sell purrear=3 sets=1", "10 Purrears and 7 have been sold"),
        ("1 sell fruit8=1", "Fruit 8 is not on the market"),
        ("1 sell purrear=1 double=fruit4", "Ana sells no Fruit 4"),
        ("1 sell total=5 purrear=1", "A total stands alone"),
        ("1 sell; 1 apple", "Ana has left this round"),
        ("1 protect; 1 protect", "works once a game"),
        ("inflate purrear;" * 13, "inflated 12 times"),
        ("1 draw purrear", "Quick mode has no draws"),
        ("1 apple; track cards", "from the start of a round"),
    ],
)
def test_refusals(moves, reason):
    assert reason in refusal(quick(), moves)


def test_the_box_has_seven_doubles():
    all_four = "purrear=1 fruit4=1 pawberry=1 grrrape=1 double=purrear,fruit4,pawberry,grrrape"
    assert "7 Doubles and 4 have been used" in refusal(
        quick(f"1 sell {all_four}"), f"2 sell {all_four}"
    )


def test_house_rules_hold():
    assert "one set" in refusal(quick(options="sets=one"), "1 sell sets=2")
    assert "inflated 4 times" in refusal(quick(options="inflation=four"), "inflate purrear;" * 5)


def test_switching_in_mid_round_keeps_all_so_far():
    play = holding("fruit4", "purrear purrear", "grrrape grrrape")
    play = then(play, "1 sell; 2 draw inflate; 2 inflate purrear; 3 draw apple; track quick")
    assert play.view().prompt.rows[1].sell.draft == "2 sell purrear=2"
    play = then(play, "2 sell purrear=3; 3 apple")
    assert scores(play) == [[3], [18], [0]]


def test_going_back_to_every_card_confirms_the_hands_and_any_unknown_sales():
    play = quick("2 sell total=10; 1 sell fruit4=1; 3 sell; track cards")
    play = then(play, f"{MARKET}; 1 fix hand fruit8=2; 2 fix hand")
    assert refusal(play, "2 draw purrear") == "Confirm Cy's hand first."
    assert refusal(play, "3 fix hand; 2 draw purrear") == "Confirm the sold fruit first."
    play = then(play, "3 fix hand; fix sold purrear=2 fruit4=1; 2 draw purrear")
    assert hands(play) == ["fruit8 fruit8", "purrear", ""]
    assert (deck(play)["purrear"], len(play.state.deck)) == (7, 141)
