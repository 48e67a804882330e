import pytest

from companion.engine import seats
from companion.games.furruits.rules import moves, refusals
from tests.support.play.furruits import deck, hands, holding, scores, up
from tests.support.play.games import MARKET, furruits, refusal, then


def quick(moves="", options=""):
    return furruits(moves, "Ana Ben Cy", f"tracking=quick {options}")


def test_sales_are_priced_in_any_order_and_the_first_out_starts_next():
    position = quick(
        "inflate fruit4; 3 sell purrear=2 fruit4=1 sets=1 double=fruit4; 1 sell total=16"
    )
    assert scores(position) == [[16], [], [58]]
    assert (position.state.sold["purrear"], position.state.sold["fruit8"]) == (3, 1)
    position = then(position, "2 apple; 2 protect; 2 apple")
    assert (scores(position)[1], position.state.round, up(position)) == ([0], 2, "Cy")


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (
            "1 sell purrear=7; 2 sell purrear=3 sets=1",
            refusals.TooFewInBox(seat=1, card="purrear", gone=7, wanted=4),
        ),
        ("1 sell fruit8=1", refusals.CannotSellSingly(fruit="fruit8")),
        (
            "1 sell purrear=1 double=fruit4",
            refusals.NothingToDouble(seat=0, fruit="fruit4", sets=0),
        ),
        ("1 sell; 1 apple", refusals.OutOfRound(seat=0)),
        ("1 apple; 1 sell; 1 protect last", refusals.OutOfRound(seat=0)),
        ("1 protect; 1 apple; 1 protect last", refusals.ProtectionUsed(seat=0)),
        ("1 apple; 1 apple; end; 1 protect last", seats.GameOver()),
        ("1 protect; 1 protect", refusals.ProtectionUsed(seat=0)),
        ("inflate purrear;" * 13, refusals.TooMuchInflation(most=12)),
        ("1 draw purrear", refusals.NotInQuickMode(kind=moves.Draw)),
        ("1 apple; track cards", refusals.RoundUnderWay()),
    ],
)
def test_refusals(moves, reason):
    assert refusal(quick(), moves) == reason


def test_protect_last_takes_back_the_latest_apple_and_its_bust():
    position = quick("1 apple; 2 sell; 1 apple; 1 protect last")
    ana = position.state.players[0]
    assert (ana.apples, ana.protection, ana.scores, deck(position)["apple"]) == (1, False, (), 23)
    assert up(then(position, f"1 sell; 3 sell; {MARKET}")) == "Ben"


def test_protect_last_reaches_a_round_that_is_over_until_the_next_begins():
    position = quick("inflate purrear; 1 apple; 1 apple; 2 sell; 3 sell")
    assert scores(then(position, "1 protect last; 1 sell purrear=1")) == [[6], [0], [0]]
    assert refusal(position, "2 protect last") == refusals.MarketFirst(round=2)
    assert refusal(position, f"{MARKET}; 1 protect last") == refusals.NoAppleToTakeBack(seat=0)


def test_the_box_has_seven_doubles():
    all_four = "purrear=1 fruit4=1 pawberry=1 grrrape=1 double=purrear,fruit4,pawberry,grrrape"
    assert refusal(quick(f"1 sell {all_four}"), f"2 sell {all_four}") == refusals.TooFewInBox(
        seat=1, card="double", gone=4, wanted=4
    )


def test_house_rules_hold():
    assert refusal(quick(options="sets=one"), "1 sell sets=2") == refusals.OneSetOnly(seat=0)
    assert refusal(
        quick(options="inflation=four"), "inflate purrear;" * 5
    ) == refusals.TooMuchInflation(most=4)


def test_switching_in_mid_round_keeps_all_so_far():
    position = holding("fruit4", "purrear purrear", "grrrape grrrape")
    position = then(
        position, "1 sell; 2 draw inflate; 2 inflate purrear; 3 draw apple; track quick"
    )
    assert position.view().screen.rows[1].sell.draft == "2 sell known purrear=2"
    position = then(position, "2 sell purrear=3; 3 apple")
    assert scores(position) == [[3], [18], [0]]


def test_going_back_to_every_card_confirms_the_hands_and_any_unknown_sales():
    position = quick("2 sell total=10; 1 sell fruit4=1; 3 sell; track cards")
    position = then(position, f"{MARKET}; 1 fix hand fruit8=2; 2 fix hand")
    assert refusal(position, "2 draw purrear") == refusals.HandUnconfirmed(seat=2)
    assert refusal(position, "3 fix hand; 2 draw purrear") == refusals.SoldUnconfirmed()
    position = then(position, "3 fix hand; fix sold purrear=2 fruit4=1; 2 draw purrear")
    assert hands(position) == ["fruit8 fruit8", "purrear", ""]
    assert (deck(position)["purrear"], len(position.state.deck)) == (7, 141)
