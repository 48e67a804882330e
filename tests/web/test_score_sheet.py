"""The score sheet and its pad, by their keys."""

import pytest

from tests.support.play.games import MARKET, furruits, game
from tests.support.routes.key_presser import KeyPresser


def typed(number):
    return [*(f"digit{digit}" for digit in str(number)), "done"]


@pytest.fixture
def sheet(seat):
    return lambda moves="": KeyPresser(
        seat(game("furruits", moves, "Ana Ben Cy Dan", "tracking=scores"))
    )


@pytest.mark.parametrize(("one", "other"), [(16, 22), (0, 0), (124, 5), (22, 2)])
def test_every_number_ends_with_done(sheet, one, other):
    ana = sheet().tap("1 score 1", *typed(one), "2 score 1", *typed(other))
    assert ana.table.moves == [f"1 score 1 {one}", f"2 score 1 {other}"]


def test_no_number_saves_itself(sheet):
    ana = sheet().tap("1 score 1", *typed(959)[:-1])
    assert ana.table.moves == [] and ana.find("done")["move"] == "1 score 1 959"


@pytest.mark.parametrize(
    ("keys", "coins"), [("3×5+4", 19), ("4+3×5×2", 34), ("3×", 3), ("3+×4", 12), ("+07", 7)]
)
def test_a_cell_takes_a_sum(sheet, keys, coins):
    assert sheet().tap("1 score 1", *typed(keys)).table.moves == [f"1 score 1 {coins}"]


def test_a_sign_adds_to_the_number_that_a_cell_has(sheet):
    ana = sheet("1 score 1 12").tap("fix 1 fix score 1", *typed("+4"))
    assert ana.table.moves[-1] == "1 fix score 1 16"


@pytest.mark.parametrize(
    ("keys", "why"),
    [("1234", "The most is 960."), ("99×10", "The most is 960."), ("1+" * 16, "no longer")],
)
def test_the_pad_says_why_it_takes_no_more(sheet, keys, why):
    ana = sheet().tap("1 score 1", *typed(keys)[:-1])
    assert why in ana.text and why in ana.find("digit5")["why"]


def test_too_much_is_not_entered_and_can_be_deleted(sheet):
    ana = sheet().tap("1 score 1", *typed(1234), "digitDelete", "done")
    assert ana.table.moves == ["1 score 1 123"]


@pytest.mark.parametrize("typing", ["×3", "3××4", "was=x", "٣", "1" * 31])
def test_a_draft_that_no_key_makes_is_dropped(sheet, typing):
    assert "Tap a cell" in sheet().go(f"draft=1+score+1+{typing}").text


def test_bust_is_one_tap(sheet):
    ana = sheet("2 score 1 5").tap("1 score 1", "Bust", "fix 2 fix score 1", "Bust")
    assert ana.table.moves[1:] == ["1 score 1 0 bust", "2 fix score 1 0 bust"]


def test_a_bust_for_another_cell_does_not_replace_an_unfinished_number(sheet):
    ana = sheet().tap("1 score 1", "digit7", "2 score 1", "Bust", "done")
    assert ana.table.moves == ["1 score 1 7"]


def test_a_number_in_the_wrong_cell_is_rubbed_out_and_the_game_waits_for_that_cell(sheet):
    others = [(seat, number) for seat in (1, 2, 3, 4) for number in (1, 2, 3)][1:]
    ana = sheet("1 score 1 7").tap("fix 1 fix score 1", "digitDelete", "done")
    ana.table.play(";".join(f"{seat} score {number} 1" for seat, number in others))
    assert "Ana wins" in ana.go("").tap("1 score 1", *typed(5)).text


def test_the_cells_of_someone_who_has_left_can_be_filled(sheet):
    ana = sheet("4 leave").tap("fix 4 fix score 1", *typed(7), "4 score 2", *typed(2))
    assert "Dan, round 1 7 Dan, round 2 2 Dan, round 3 – 9" in ana.text


def test_a_latecomer_gets_a_cell_although_that_round_has_a_score_already(sheet):
    table = sheet("1 score 1 3; 1 score 2 4").table
    table.submit("/latecomer", name="Eve", when="round")
    table.play("2 score 1 0; 3 score 1 0; 4 score 1 0")
    ana = KeyPresser(table).tap("5 score 2", *typed(6), "fix 5 fix score 1", "Bust")
    assert "Eve, round 1 Bust Eve, round 2 6 Eve, round 3 6" in ana.text


def test_a_leaver_whose_row_has_gone_is_under_fix_a_mistake(seat):
    people = "Ana Ben Cy Dan Eve Flo"
    table = seat(game("furruits", "6 late; 1 leave; 6 join", people, "tracking=scores"))
    KeyPresser(table, "draft=fix").tap("Ana", "Round 1", *typed(8))
    assert table.moves[-1] == "1 fix score 1 8"


def test_a_wrong_bust_is_corrected_on_the_result(seat):
    rounds = f"1 sell; 2 sell; {MARKET};" * 2 + "2 sell total=9; 1 apple; 1 apple"
    ana = KeyPresser(seat(furruits(rounds, options="tracking=quick")))
    assert "Ana wins" in ana.tap("fix 1 fix score 3", *typed(12)).text


def test_the_log_files_a_score_under_its_own_round(sheet):
    log = sheet("1 score 1 5; 2 score 3 9").tap("log").text
    assert log.index("Round 3") < log.index("Ben scored") < log.index("Round 1")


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


@pytest.mark.parametrize(("keys", "coins"), [(["digit7"], 7), (["digitDelete", "digit8"], 58)])
def test_a_filled_cell_opens_on_its_number_and_the_first_digit_replaces_it(sheet, keys, coins):
    ana = sheet("4 score 1 52").tap("fix 4 fix score 1", *keys, "done")
    assert ana.table.moves[-1] == f"4 fix score 1 {coins}"


def test_two_phones_fill_different_cells_at_once(sheet):
    ana = sheet()
    cy = KeyPresser(ana.table).tap("3 score 1", "digit5")
    ana.tap("1 score 1", *typed(16))
    assert cy.tap("done").table.moves == ["1 score 1 16", "3 score 1 5"]


def test_a_cell_that_another_phone_has_just_filled_is_not_overwritten(sheet):
    ana = sheet()
    ben = KeyPresser(ana.table).tap("1 score 1", "digit5")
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


@pytest.mark.parametrize(
    ("line", "said"), [("4 score 1 52", "Dan scored"), ("4 sell total=52", "Dan sold")]
)
def test_changing_an_entry_opens_its_own_cell_on_its_number(sheet, line, said):
    ana = sheet(f"{line}; 1 score 1 3").tap("log", said, "Change it")
    assert ana.find("done")["move"] == "4 score 1 52"
    assert ana.tap(*typed(25), "Apply").table.moves == ["4 score 1 25", "1 score 1 3"]


def test_a_table_drops_to_the_sheet_in_the_middle_of_a_turn(seat):
    ana = KeyPresser(seat(furruits("1 draw purrear; 2 draw inflate")))
    ana.tap("modes", "Just the scores", "1 score 1", *typed(5))
    assert ana.table.moves[-2:] == ["track scores", "1 score 1 5"]


def test_a_finished_game_with_an_emptied_cell_goes_on_and_can_be_looked_back_on(sheet):
    cells = ";".join(f"{seat} score {n} {seat}" for n in (1, 2, 3) for seat in (1, 2, 3, 4))
    ana = sheet(cells).tap("fix 1 fix score 1", "digitDelete", "done")
    assert not ana.table.get("/results.json").json["games"]
    assert "Ana wins!" in ana.tap("1 score 1", *typed(20)).text
    for page in ("", "/review", "/replay?move=13"):
        assert ana.table.get(f"/games/1{page}").status_code == 200
