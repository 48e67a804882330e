"""The score sheet and its pad, by their keys."""

import pytest

from tests.support.games import furruits, game
from tests.support.thumb import Thumb


def typed(number):
    return [*(f"digit{digit}" for digit in str(number)), "done"]


@pytest.fixture
def sheet(seat):
    return lambda moves="": Thumb(
        seat(game("furruits", moves, "Ana Ben Cy Dan", "tracking=scores"))
    )


@pytest.mark.parametrize(("one", "other"), [(16, 22), (0, 0), (124, 5), (22, 2)])
def test_every_number_ends_with_done(sheet, one, other):
    ana = sheet().tap("1 score 1", *typed(one), "2 score 1", *typed(other))
    assert ana.table.moves == [f"1 score 1 {one}", f"2 score 1 {other}"]


def test_no_number_saves_itself(sheet):
    ana = sheet().tap("1 score 1", "digit9", "digit5", "digit9", "digit9")
    assert ana.table.moves == [] and ana.find("done")["move"] == "1 score 1 959"


def test_no_cell_opens_by_itself(sheet):
    ana = sheet().tap("1 score 1", *typed(16))
    assert ana.find("digit2")["why"] == "First tap the cell that this number is for."
    assert ana.tap(*typed(22)).table.moves == ["1 score 1 16"]


def test_done_waits_for_a_number(sheet):
    assert sheet().tap("1 score 1").find("done")["kind"] == "dim"
    assert sheet().tap("1 score 1", "digit4", "digitDelete").find("done")["kind"] == "dim"


def test_any_cell_takes_a_number_in_any_order(sheet):
    ana = sheet().tap("3 score 1", *typed(9), "2 score 3", *typed(40), "1 score 1", *typed(1))
    assert ana.table.moves == ["3 score 1 9", "2 score 3 40", "1 score 1 1"]


def test_digits_for_another_cell_never_join_an_unfinished_number(sheet):
    ana = sheet().tap("1 score 1", "digit1", "digit6", "2 score 1")
    assert ana.find("digit2")["why"] == "End this number with Done first."
    assert ana.tap(*typed(22)).table.moves == ["1 score 1 16"]


def test_an_interrupted_number_can_still_be_changed(sheet):
    ana = sheet().tap("1 score 1", "digit1", "digit6", "2 score 1", "digitDelete", *typed(7))
    assert ana.table.moves == ["1 score 1 17"]


@pytest.mark.parametrize(
    ("keys", "coins"), [([], 52), (["digit7"], 7), (["digitDelete", "digit8"], 58)]
)
def test_a_filled_cell_opens_on_its_number_and_the_first_digit_replaces_it(sheet, keys, coins):
    ana = sheet("4 score 1 52").tap("fix 4 fix score 1", *keys, "done")
    assert ana.table.moves[-1] == f"4 fix score 1 {coins}"


def test_two_phones_fill_different_cells_at_once(sheet):
    ana = sheet()
    cy = Thumb(ana.table).tap("3 score 1", "digit5")
    ana.tap("1 score 1", *typed(16))
    assert cy.tap("done").table.moves == ["1 score 1 16", "3 score 1 5"]


def test_a_cell_that_another_phone_has_just_filled_is_not_overwritten(sheet):
    ana = sheet()
    ben = Thumb(ana.table).tap("1 score 1", "digit5")
    ana.tap("1 score 1", *typed(16))
    assert ben.tap("done").notice and ben.table.moves == ["1 score 1 16"]


def test_the_same_number_for_a_cell_filled_meanwhile_counts_once(sheet):
    cy = sheet("3 score 1 16").go("draft=3+score+1").tap(*typed(16))
    assert cy.table.moves == ["3 score 1 16"] and "Tap a cell" in cy.text


@pytest.mark.parametrize(
    ("answer", "more"), [("Keep 16", []), ("Make it 61", ["3 fix score 1 61"])]
)
def test_another_number_for_a_cell_filled_meanwhile_asks_which_is_right(sheet, answer, more):
    cy = sheet("3 score 1 16").go("draft=3+score+1").tap(*typed(61), answer)
    assert cy.table.moves == ["3 score 1 16", *more] and "Tap a cell" in cy.text


def test_a_number_being_typed_on_a_released_page_is_kept(sheet):
    assert sheet().go("draft=3+sell+1").tap("digit6", "done").table.moves == ["3 score 1 16"]


@pytest.mark.parametrize(
    ("line", "said"), [("4 score 1 52", "Dan scored"), ("4 sell total=52", "Dan sold")]
)
def test_changing_an_entry_opens_its_own_cell_on_its_number(sheet, line, said):
    ana = sheet(f"{line}; 1 score 1 3").tap("log", said, "Change it")
    assert ana.find("done")["move"] == "4 score 1 52"
    assert ana.tap(*typed(25), "Apply").table.moves == ["4 score 1 25", "1 score 1 3"]


def test_a_table_drops_to_the_sheet_in_the_middle_of_a_turn(seat):
    ana = Thumb(seat(furruits("1 draw purrear; 2 draw inflate")))
    ana.tap("modes", "Just the scores", "1 score 1", *typed(5))
    assert ana.table.moves[-2:] == ["track scores", "1 score 1 5"]
