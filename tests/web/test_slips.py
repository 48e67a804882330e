"""A correction mends the entry that was wrong, and what followed from it."""

import pytest

from tests.support.play.furruits import SET
from tests.support.play.games import MARKET, furruits
from tests.support.routes.key_presser import KeyPresser

THREE = "Ana Ben Cy"


@pytest.fixture
def after_a_sale(seat):
    """Ben has left the round, Ana draws these and sells, and Cy is still in it."""

    def play(cards, sale="1 sell"):
        turns = "".join(f"1 fix turn; 1 draw {card};" for card in cards.split())
        return KeyPresser(seat(furruits(f"2 fix out; {turns} 1 fix turn; {sale}", THREE)))

    return play


@pytest.fixture
def quick(seat):
    return lambda moves: KeyPresser(seat(furruits(moves, THREE, "tracking=quick")), "draft=fix")


def totals(tables, presser):
    position = tables.open(presser.table.path[3:]).table.position
    return [player.total for player in position.outcome.players]


def test_a_price_is_mended_in_the_market_and_in_the_sale_made_at_it(after_a_sale, tables):
    ana = after_a_sale("purrear purrear").tap("fix purrear", "coins3")
    assert "Ana 10 6" in ana.text
    assert ana.tap("Yes, mend that").table.moves[0] == MARKET.replace("=5", "=3")
    assert totals(tables, ana) == [6, 0, 0] and not ana.board["query"]
    assert totals(tables, ana.tap("undo")) == [10, 0, 0]


@pytest.mark.parametrize(
    ("keys", "card"), [(["coins1"], "purrear=1"), (["fruit5", "Not now", "coins5"], "fruit5=5")]
)
def test_an_open_correction_keeps_the_card_that_another_phone_mended(seat, keys, card):
    table = seat(furruits())
    ana = KeyPresser(table).tap("fix grrrape")
    KeyPresser(table).tap("fix purrear", *keys, "Yes, mend that")
    ana.go(ana.board["query"]).tap("coins9", "Yes, mend that")
    assert table.moves == [f"market {card} fruit4=3 pawberry=2 grrrape=9"]


def test_an_open_correction_closes_once_its_own_card_is_gone(seat):
    table = seat(furruits())
    ana = KeyPresser(table).tap("fix grrrape")
    KeyPresser(table).tap("fix grrrape", "fruit5", "Not now", "coins1", "Yes, mend that")
    assert not ana.go(ana.board["query"]).board["query"]


def test_quick_mode_does_not_say_to_tap_a_wrong_price(seat, quick):
    assert "tap what is wrong" in KeyPresser(seat(furruits()), "draft=fix").text
    assert "tap what is wrong" not in quick("").text


def test_only_this_rounds_market_is_mended(seat, tables):
    earlier = f"1 fix hand purrear=1; 1 sell; 2 sell; {MARKET}"
    ana = KeyPresser(seat(furruits(earlier))).tap("fix purrear", "coins3", "Yes, mend that")
    assert totals(tables, ana) == [5, 0] and ana.table.moves[0] == MARKET


def test_a_correction_can_still_hold_only_from_here_on(after_a_sale, tables):
    ana = after_a_sale("purrear").tap("fix purrear", "coins3")
    ana.press(ana.buttons[0]).tap("coins4", "No, correct it")
    assert ana.table.moves[-1] == "fix " + MARKET.replace("=5", "=4")
    assert totals(tables, ana) == [5, 0, 0]


def test_a_price_that_was_corrected_before_is_mended_in_that_correction(seat):
    ana = KeyPresser(seat(furruits("fix " + MARKET.replace("=5", "=4"))))
    ana.tap("fix purrear", "coins6", "Yes, mend that")
    assert ana.table.moves == [MARKET, "fix " + MARKET.replace("=5", "=6")]


def test_a_fruit_that_completes_a_set_has_the_sale_offered_again(after_a_sale, tables):
    ana = after_a_sale(SET.replace("fruit8", "fruit7"))
    ana.tap("fix 1 fix hand", "fruit7-1", "fruit8+1", "done", "Yes, mend that")
    assert "Ana could sell for up to 40." in ana.text and not ana.find("Apply")
    assert "Ana 11 40" in ana.tap("Enter it again", "Take 40 coins").text
    assert totals(tables, ana.tap("Apply")) == [40, 0, 0]


def test_so_does_the_same_mend_made_in_the_log_and_the_sale_can_stay(after_a_sale, tables):
    ana = after_a_sale(SET.replace("fruit8", "fruit7"))
    ana.tap("log", "Ana drew Fruit 7", "Change it", "fruit8", "Enter it again", "Cancel")
    assert totals(tables, ana.tap("Leave it as it is", "Apply")) == [11, 0, 0]


def test_a_double_that_was_kept_on_purpose_is_not_asked_about(after_a_sale, tables):
    ana = after_a_sale("purrear double").tap("fix purrear", "coins6", "Yes, mend that")
    assert totals(tables, ana) == [6, 0, 0]


@pytest.mark.parametrize(("more", "total"), [("", 7), ("pawberry=1 grrrape=1", 10)])
def test_a_double_moves_to_the_fruit_that_is_now_dearer(quick, tables, more, total):
    ana = quick(f"1 sell purrear=1 fruit4=1 {more} double=purrear").tap("The market", "coins1")
    ana.tap("Yes, mend that", "Enter it again")
    assert "Make this match your hand" in ana.text
    assert totals(tables, ana.tap("take", "Apply")) == [total, 0, 0]


def test_a_price_is_mended_in_a_finished_game_and_changes_the_winner(seat):
    last = "1 sell purrear=1 fruit4=2 double=fruit4; 2 sell total=20"
    ana = KeyPresser(
        seat(furruits(f"1 sell; 2 sell; {MARKET};" * 2 + last, options="tracking=quick"))
    )
    ana.tap("log", "Round 3 market", "Change it", "stall purrear", "coins9")
    assert "Ana wins!" in ana.tap("Enter it again", "Take 24", "Apply").text


def test_every_quick_sale_is_offered_again_if_the_market_had_another_fruit(quick, tables):
    ana = quick("1 sell purrear=1 fruit4=1; 2 sell pawberry=1")
    ana.tap("The market", "fruit8", "Not now", "coins5", "Yes, mend that")
    assert not ana.find("Leave it as it is")
    ana.tap("Enter it again", "take", "Enter it again", "fruit8+1", "take", "Apply")
    assert totals(tables, ana) == [3, 7, 0]


def test_a_card_that_is_left_over_asks_what_it_really_was(after_a_sale, tables):
    ana = after_a_sale("fruit7").tap("fix 1 fix hand", "fruit7-1", "done")
    assert "Which of these happened?" in ana.text and ana.text.count("Yes, mend that") == 4
    assert totals(tables, ana.tap("slip 3 1 draw fruit4")) == [3, 0, 0]


def test_a_sold_fruit_that_was_taken_for_another_is_mended_in_its_draw(after_a_sale, tables):
    ana = after_a_sale("grrrape").tap("fix fix sold", "grrrape-1", "purrear+1", "done")
    assert totals(tables, ana.tap("Yes, mend that")) == [5, 0, 0]


def test_a_miscounted_quick_sale_is_mended_from_the_sold_fruit(quick, tables):
    ana = quick("1 sell purrear=2").tap("back", "fix fix sold", "purrear+1", "done")
    assert totals(tables, ana.tap("Yes, mend that")) == [15, 0, 0]


def test_a_gift_of_the_wrong_card_is_mended_in_both_hands(seat):
    dealt = "1 fix hand purrear=1 fruit4=1; 2 fix hand stop=1"
    ana = KeyPresser(seat(furruits(f"{dealt}; 1 draw rotate; 1 give purrear; 2 give stop")))
    ana.tap("fix 2 fix hand", "purrear-1", "fruit4+1", "done", "Yes, mend that")
    assert ana.table.moves[-2] == "1 give fruit4"


@pytest.mark.parametrize(
    ("entered", "steps", "total"),
    [
        ("inflate fruit4;", ["fruit4-1", "purrear+1"], 12),
        ("inflate purrear;", ["purrear-1"], 10),
        ("", ["purrear+1"], 12),
    ],
    ids=["on the wrong fruit", "too many", "missed"],
)
def test_an_inflate_is_mended_before_the_sale(quick, tables, entered, steps, total):
    ana = quick(f"{entered} 1 sell purrear=2").tap("The market", "Inflation", *steps, "done")
    assert totals(tables, ana.tap("Yes, mend that")) == [total, 0, 0]


def test_a_correction_that_no_entry_explains_is_entered_at_once(table):
    ana = KeyPresser(table).tap("fix hand", "purrear+1", "done")
    assert ana.table.moves[-1] == "1 fix hand purrear=1"


def test_in_the_past_a_correction_joins_the_edit(seat):
    ana = KeyPresser(seat(furruits("1 draw purrear")), "view=log")
    ana.tap("Ana drew", "Insert something before it", "fix purrear", "coins3", "Apply")
    assert ana.table.moves[1] == "fix " + MARKET.replace("=5", "=3")


@pytest.mark.parametrize("correction", ["", "nonsense", "9+fix+hand", "fix+price+fruit8=1"])
def test_an_address_with_no_legal_correction_leads_to_the_board(table, correction):
    assert "Draw a card" in KeyPresser(table, f"view=slips&correction={correction}").text


def test_a_price_is_mended_in_the_market_although_a_later_correction_repeats_it(seat, tables):
    moves = "1 fix hand purrear=2; 1 sell; fix " + MARKET.replace("fruit4=3", "fruit4=4")
    ana = KeyPresser(seat(furruits(moves, THREE))).tap("fix purrear", "coins2")
    assert "Ana 10 4" in ana.text
    assert totals(tables, ana.tap("Yes, mend that")) == [4, 0, 0]
    assert ana.table.moves[-1] == "fix market purrear=2 fruit4=4 pawberry=2 grrrape=1"


def test_a_price_that_no_one_entry_explains_says_that_the_sale_stands(quick, tables):
    ana = quick("inflate purrear; inflate purrear; 1 sell purrear=2")
    ana.go("draft=fix+inflation").tap("purrear-1", "purrear-1", "done")
    assert "Earlier scores stay as they are." in ana.text and ana.find("Change an earlier entry")
    assert totals(tables, ana.tap("No, correct it")) == [14, 0, 0]
