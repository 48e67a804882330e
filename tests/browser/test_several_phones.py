import pytest
from playwright.sync_api import expect

from tests.support.play.games import furruits, game


@pytest.fixture
def path(server):
    return server.table(furruits())


def test_a_double_tap_does_not_press_the_button_that_the_first_brought_up(server, path, phone):
    ana = phone(path)
    ana.tap("draw")
    spot = ana.touch("seat0")
    ana.sees("Forced draw 1 of 3")
    ana.page.touchscreen.tap(*spot)
    ana.settle()
    assert server.moves(path)[1:] == ["1 draw draw"]


def test_the_slower_of_two_reports_on_the_same_board_is_a_quiet_success(server, path, phone):
    ana, ben = phone(path), phone(path)
    held = ben.touch_on_a_slow_line("purrear")
    ana.tap("purrear")
    held[0].continue_()
    ben.sees("Ana drew Purrear.✓ Done already", "#coming")
    assert server.moves(path)[1:] == ["1 draw purrear"]


def test_a_choice_survives_other_entries_and_a_reload(server, phone):
    hands = ";".join(f"{seat} fix hand purrear=1 fruit4=1" for seat in (1, 2, 3))
    path = server.table(furruits(hands, "Ana Ben Cy"))
    ana, cy = phone(path), phone(path)
    ana.tap("rotate")
    cy.sees("Rotate")
    cy.tap("seat2")
    ana.tap("purrear")
    cy.sees("Ana gave Purrear to Cy.")
    cy.sees("give a card to Ben", "#status")
    cy.page.reload()
    cy.tap("fruit4")
    assert server.moves(path)[-2:] == ["1 give purrear", "3 give fruit4"]


def test_a_half_entered_market_gives_way_only_to_a_whole_one(server, phone):
    path = server.table(game("furruits"))
    ana = phone(path)
    ana.tap("purrear", "coins5", "grrrape")
    server.open(f"{path}/faces/furruits", {"fruit4-icon": "kiwi"}).close()
    ana.sees("Kiwi")
    ana.sees("Grrrape: how many coins?")
    server.enter(path, "market fruit4=1 fruit5=1 fruit6=1 fruit7=1")
    ana.sees("Draw a card, or sell")


def test_the_log_is_live_and_undo_stays_in_sight(server, path, phone):
    ana = phone(path)
    ana.tap("log")
    ana.sees("Log, newest first")
    server.enter(path, "1 draw purrear")
    ana.sees("Ana drew Purrear.", ".log")
    ana.tap("undo")
    ana.sees("Undone: Ana drew Purrear.", ".log")


def test_a_restart_of_the_server_comes_back_to_the_same_place(server, path, phone):
    ana = phone(path)
    ana.tap("purrear", "inflate")
    server.kill()
    ana.sees("This board may be old", "#link")
    server.start()
    assert server.enter(path, "2 inflate purrear") == 200
    ana.sees("Ben inflated Purrear to 6.")
    expect(ana.page.locator("#link")).to_be_empty()


def test_an_open_correction_keeps_up_with_other_entries(server, path, phone):
    ana = phone(f"{path}?draft=1+fix+hand")
    ana.tap("grrrape+1")
    server.enter(path, "1 draw fruit5")
    ana.sees("Ana drew Fruit 5.")
    ana.tap("done")
    assert server.moves(path)[-1] == "1 fix hand grrrape=1 fruit5=1"


def test_the_browsers_back_button_returns_to_the_board(path, phone):
    ana = phone(path)
    for key, screen in [("deck", "In the deck"), ("log", "Log, newest first")]:
        ana.tap(key)
        ana.sees(screen)
        ana.page.go_back()
        ana.sees("Draw a card, or sell")


def test_the_menu_opens_its_screens(path, phone):
    ana = phone(path)
    ana.page.get_by_role("button", name="Menu").tap()
    ana.page.locator("#menu").get_by_text("Fix a mistake").tap()
    ana.sees("What needs putting right?")
    ana.page.get_by_role("button", name="How to play").tap()
    ana.sees("Can I…?")
