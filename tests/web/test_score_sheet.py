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


@pytest.mark.parametrize("numbers", [(16, 22), (0, 0), (124, 5), (22, 2)])
def test_every_number_ends_with_done_and_the_next_cell_opens(sheet, numbers):
    ana = sheet().tap(*typed(numbers[0]), *typed(numbers[1]))
    assert ana.table.moves == [f"1 score 1 {numbers[0]}", f"2 score 1 {numbers[1]}"]


def test_no_number_saves_itself(sheet):
    ana = sheet().tap("digit9", "digit5", "digit9", "digit9")
    assert ana.table.moves == [] and ana.find("done")["move"] == "1 score 1 959"


def test_done_waits_for_a_number(sheet):
    assert sheet().find("done")["kind"] == "dim"
    assert sheet().tap("digit4", "digitDelete").find("done")["kind"] == "dim"


def test_any_cell_takes_a_number_in_any_order(sheet):
    ana = sheet().tap("3 score 1", *typed(9), "2 score 3", *typed(40), *typed(1))
    assert ana.table.moves == ["3 score 1 9", "2 score 3 40", "1 score 1 1"]


def test_a_half_typed_number_is_not_lost_to_a_tap_on_another_cell(sheet):
    ana = sheet().tap("digit1", "digit6")
    assert ana.find("2 score 1")["why"] == "End this number with Done first."
    assert ana.tap("2 score 1", "done").table.moves == ["1 score 1 16"]


@pytest.mark.parametrize(
    ("keys", "coins"), [([], 52), (["digit7"], 7), (["digitDelete", "digit8"], 58)]
)
def test_a_filled_cell_opens_on_its_number_and_the_first_digit_replaces_it(sheet, keys, coins):
    ana = sheet("4 score 1 52").tap("fix 4 fix score 1", *keys, "done")
    assert ana.table.moves[-1] == f"4 fix score 1 {coins}"


def test_two_phones_fill_different_cells_at_once(sheet):
    ana = sheet()
    cy = Thumb(ana.table).tap("3 score 1", "digit5")
    ana.tap(*typed(16))
    assert cy.tap("done").table.moves == ["1 score 1 16", "3 score 1 5"]


def test_a_cell_that_another_phone_has_just_filled_is_not_overwritten(sheet):
    ana = sheet()
    ben = Thumb(ana.table).tap("digit5")
    ana.tap(*typed(16))
    assert ben.tap("done").notice and ben.table.moves == ["1 score 1 16"]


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
    ana.tap("modes", "Just the scores", *typed(5))
    assert ana.table.moves[-2:] == ["track scores", "1 score 1 5"]
