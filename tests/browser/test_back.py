"""Back, after a form and with a dialog open."""

from playwright.sync_api import expect

from tests.support.browser.seating import add_players
from tests.support.play.games import furruits


def at_the_front_page(phone):
    phone.sees("Join with a short code", "main")


def test_back_from_a_new_table_is_the_front_page(phone):
    ana = phone("/new/guju-guju")
    for name in ("Ana", "Ben"):
        add_players(ana.page, name)
        # The first time, one player is too few, and the form comes back.
        ana.page.get_by_role("button", name="Start Guju Guju").tap()
        ana.page.wait_for_selector(".error, #board")
    ana.sees("Phones down")
    for _ in range(2):
        ana.page.go_back()
        at_the_front_page(ana)


def test_back_to_a_wrong_short_code_is_the_front_page(phone):
    ana = phone("/")
    ana.page.fill("#code", "XXXXXX")
    ana.page.get_by_role("button", name="Join").tap()
    ana.sees("No table has that code", "main")
    ana.page.get_by_role("link", name="Fruity").tap()
    ana.sees("Who is playing?", "main")
    ana.page.go_back()
    at_the_front_page(ana)


def test_back_from_a_new_game_skips_its_form(server, phone):
    path = server.table(furruits("end"))
    ana = phone("/")
    ana.open(server.url + path).open(f"{server.url}{path}/new/guju-guju")
    ana.page.get_by_role("button", name="Start Guju Guju").tap()
    ana.sees("Phones down")
    ana.page.go_back()
    ana.sees("Phones down")
    assert ana.page.url == server.url + path


def test_back_closes_the_menu(server, phone):
    ana = phone(server.table(furruits()))
    ana.tap("log")
    ana.pause()
    ana.page.get_by_role("button", name="Menu").tap()
    expect(ana.page.locator("#menu")).to_be_visible()
    ana.page.go_back()
    expect(ana.page.locator("#menu")).to_be_hidden()
