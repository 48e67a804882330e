import re

import pytest
from playwright.sync_api import expect

from tests.support.play.furruits import SET
from tests.support.play.games import furruits, game, pictured

THREE = "Ana Ben Cy"


def press(phone, name):
    phone.pause()
    phone.page.get_by_role("button", name=name).first.tap()
    phone.settle()


def test_mend_a_wrong_draw_from_twenty_entries_back(server, phone):
    later = [f"{(n + 1) % 3 + 1} draw fruit{5 + n % 4}" for n in range(17)]
    moves = ["1 draw grrrape", *later, "1 sell", "2 draw look", "3 draw look"]
    path = server.table(furruits(";".join(moves), THREE))
    ana, ben = phone(path), phone(path)
    ana.tap("log")
    press(ana, "Ana drew Grrrape.")
    press(ana, "Change it")
    ana.sees("You are in the past")
    server.enter(path, "2 draw fruit4")
    ana.reaches(server.version(path))
    ana.tap("purrear")
    expect(ana.page.locator(".change")).to_have_text("Ana15")
    assert server.moves(path)[1] == "1 draw grrrape"
    press(ana, "Apply on every phone")
    ben.sees("Changed “Ana drew Grrrape.” to “Ana drew Purrear.”")
    assert server.moves(path)[1:] == ["1 draw purrear", *moves[1:], "2 draw fruit4"]
    ben.tap("undo")
    assert server.moves(path)[1] == "1 draw grrrape"
    ben.tap("redo")
    assert server.moves(path)[1] == "1 draw purrear"


def test_change_a_correction_back_to_the_score_before_it(server, phone):
    path = server.table(
        game("furruits", "1 score 1 16; 1 fix score 1 61", THREE, "tracking=scores")
    )
    ana = phone(path)
    ana.tap("log")
    press(ana, "Corrected")
    press(ana, "Change it")
    ana.tap("digit1", "digit6", "done")
    press(ana, "Apply on every phone")
    assert server.moves(path) == ["1 score 1 16"]


def test_mend_a_missed_draw_from_four_entries_back(server, phone):
    entered = "1 draw purrear; 2 draw fruit5; 3 draw inflate; 3 inflate purrear; 1 draw fruit6"
    path = server.table(furruits(entered, THREE))
    ana = phone(path)
    ana.tap("log")
    press(ana, "Ben drew Fruit 5.")
    press(ana, "Insert something before it")
    ana.tap("grrrape")
    ana.sees("would no longer work. It is Cy's turn, not Ben's.")
    press(ana, "Shift what follows")
    ana.sees("Cy drew Fruit 5.", ".sheet")
    press(ana, "Apply on every phone")
    ana.sees("Cy", "#status")
    assert "; ".join(server.moves(path)[2:]) == (
        "2 draw grrrape; 3 draw fruit5; 1 draw inflate; 1 inflate purrear; 2 draw fruit6"
    )


def test_change_a_draw_into_an_effect_that_needs_a_second_entry(server, phone):
    path = server.table(furruits("1 draw fruit5; 2 draw fruit6"))
    ana = phone(path)
    ana.tap("log")
    press(ana, "Ana drew Fruit 5.")
    press(ana, "Change it")
    ana.tap("inflate")
    ana.tap("grrrape")
    press(ana, "Apply on every phone")
    assert server.moves(path)[1:] == ["1 draw inflate", "1 inflate grrrape", "2 draw fruit6"]


def test_a_refusal_leads_to_its_correction(server, phone):
    path = server.table(furruits("1 fix hand purrear=2; 1 draw apple"))
    ana = phone(path)
    ana.tap("grrrape")
    ana.answer("Fix a mistake")
    ana.sees("The cards in this hand")
    ana.tap("purrear-1", "grrrape+1", "done")
    ana.answer("Enter: Ana")
    assert server.moves(path)[-2:] == ["1 fix hand purrear=1 grrrape=1", "1 discard grrrape"]


def test_switch_to_quick_mode_in_mid_round_and_back_at_the_next(server, phone):
    path = server.table(furruits("1 draw purrear; 2 draw fruit4; 3 sell; 1 draw purrear", THREE))
    ana, ben = phone(path), phone(path)
    ana.tap("modes", "track quick")
    ben.sees("Quick mode")
    ana.tap("inflate purrear")
    ben.enter_own_cards(1).tap("2 apple", "2 sell", "total", "digit1", "digit2", "done")
    ana.sees("Sold for 12")
    ana.tap("1 sell")
    ana.sees("Take 12 coins")
    ana.tap(*["grrrape+1"] * 3, "double+1", "take", "modes", "track cards")
    expect(ben.page.locator("#status")).to_contain_text("Confirm the cards in your hand")
    ana.tap("fruit8+1", "done", "done", "done", "fruit4+1", "done")
    ben.sees("Cy starts")
    # The Double goes on the better set: 2 x 12 for Purrear, and 3 for Grrrape.
    expect(ben.page.locator("#below .total")).to_have_text(["27", "12", "0"])


def test_a_past_game_is_corrected_on_a_phone(server, phone):
    path = server.table(game("guju-guju", "out 1"))
    past, player = re.search(r"games/\d+", server.get(path))[0], phone(path)
    player.tap("rematch")
    ana = phone(f"{path}/{past}")
    ana.page.get_by_role("link", name="Correct it").tap()
    ana.sees("A past game", "header")
    ana.tap("undo", "out 2", "out")
    ana.sees("Ben wins!")
    player.sees("Phones down")


def test_a_brisk_quick_sale_counts_every_card(server, phone):
    path = server.table(pictured(furruits("", THREE, "tracking=quick")))
    ana = phone(path)
    ana.tap("1 sell")
    held = ana.hold_taps()
    for card in ["double", "double", *SET.split(), "fruit5", "purrear", "purrear"]:
        ana.touch(f"{card}+1", after_ms=100)
    expect(ana.page.locator("[data-field=purrear]")).to_have_text("3")
    ana.touch("take", after_ms=400)
    held.release()
    ana.settle()
    ana.sees("Sold for 60")


@pytest.mark.parametrize("answer", ["Yes, mend that", "No, correct it"])
def test_a_correction_that_was_asked_about_does_not_come_back(server, phone, answer):
    ana = phone(server.table(furruits("1 draw purrear; 1 fix turn; 1 sell", THREE)))
    ana.tap("fix purrear", "coins3")
    ana.pause()
    ana.page.get_by_role("button", name=answer).tap()
    ana.sees("Purrear at 3", "#last")
    ana.settle()
    ana.sees("Draw a card, or sell")


def test_a_brisk_correction_of_a_hand_reaches_the_sale_on_every_phone(server, phone):
    cards = SET.replace("fruit8", "fruit7").split()
    turns = "".join(f"1 draw {card}; 1 fix turn;" for card in cards)
    path = server.table(furruits(f"{turns} 1 sell", THREE))
    ana, ben = phone(path), phone(path)
    ana.tap("fix 1 fix hand")
    held = ana.hold_taps()
    for key in ("fruit7-1", "fruit8+1", "done"):
        ana.touch(key, after_ms=400)
    held.release()
    ana.settle()
    ana.sees("Is this what happened?")
    ana.page.go_back()
    ana.sees("The cards in this hand")
    ana.tap("done", "slip 15 1 draw fruit8", "again", "take", "edit")
    expect(ben.page.locator("#below .total")).to_have_text(["40", "0", "0"])
