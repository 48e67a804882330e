"""A half-entered move lasts for as long as it is wanted, and no longer."""

import pytest
from playwright.sync_api import expect

from tests.support.play.games import MARKET, furruits, game, pictured

THREE = "Ana Ben Cy"
DEALT = (
    "1 basket love joy peace; 2 basket kindness goodness patience;"
    "1 deal love kindness kindness; 2 deal love love joy"
)
FRENZY = "layout pear pear lemon; 1 flip 1 pear"


def from_the_menu(phone, name):
    phone.pause()
    phone.page.get_by_role("button", name="Menu").tap()
    phone.pause()
    phone.page.locator("#menu").get_by_text(name, exact=True).tap()
    phone.settle()


def read_the_help(phone):
    phone.tap_in_top_bar("menu view=help")
    phone.tap("go ")


def look_at_corrections(phone):
    from_the_menu(phone, "Fix a mistake")
    phone.tap("back")


def look_at_the_history(phone):
    from_the_menu(phone, "History and standings")
    phone.page.get_by_role("link", name="Back to the game").tap()


def open_players(phone):
    from_the_menu(phone, "Players")
    phone.page.get_by_role("link", name="Rename a player").tap()
    phone.page.get_by_role("link", name="Back to the game").tap()


def change_language(phone):
    from_the_menu(phone, "Language and voice")
    phone.pause()
    phone.page.get_by_role("link", name="Deutsch").tap()
    phone.sees("Einladen", "header")


def is_at(phone, query):
    expect(phone.page.locator("#board")).to_have_attribute("data-query", query)


@pytest.mark.parametrize(
    "detour", [read_the_help, look_at_corrections, look_at_the_history, open_players]
)
def test_half_a_market_survives_a_detour(server, phone, detour):
    ana = phone(server.table(game("furruits")))
    ana.tap("purrear", "coins5", "grrrape")
    detour(ana)
    is_at(ana, "draft=market+purrear%3D5+grrrape")


@pytest.mark.parametrize("detour", [change_language, open_players])
@pytest.mark.parametrize(
    ("position", "choice", "rest", "move"),
    [
        (game("guju-guju", "", THREE), "out 2", "out", "out 2"),
        (game("fruity", "", THREE, "tracking=result"), "2 finish", "done", "2 finish"),
        (
            game("guju-guju", FRENZY, THREE, "tracking=cards piles=3"),
            "seat2",
            "pile2 lemon",
            "3 cover 2 lemon",
        ),
        (game("fruity", DEALT, options="tracking=cards"), "optional", "joy", "flip joy"),
    ],
    ids=["who went out", "who finished", "who covers", "first discard"],
)
def test_so_does_a_mere_choice(server, phone, position, choice, rest, move, detour):
    path = server.table(position)
    ana = phone(path)
    ana.tap(choice)
    query = ana.page.get_attribute("#board", "data-query")
    detour(ana)
    is_at(ana, query)
    ana.tap(*rest.split())
    assert server.moves(path)[-1] == move


def test_three_market_cards_survive_a_closed_browser(server, phone):
    path = server.table(pictured(game("furruits")))
    ana = phone(path)
    ana.tap("purrear", "coins5", "fruit4", "coins3", "pawberry", "coins2")
    # Taken while the page is open, as a browser that is killed says no goodbye.
    again = phone(path, storage_state=ana.context.storage_state())
    again.sees("Market Card 4 of 4")
    again.tap("grrrape", "coins1")
    assert server.moves(path) == [MARKET]


def test_so_does_a_number_whose_last_taps_were_made_offline(server, phone):
    path = server.table(game("furruits", options="tracking=scores"))
    ana = phone(path)
    ana.tap("1 score 1", "digit1")
    ana.context.set_offline(True)
    for key in ("digit2", "done"):
        ana.touch(key, after_ms=500)
    ana.sees("Not saved yet", "#coming")
    stored = ana.context.storage_state()
    ana.page.close()
    phone(path, storage_state=stored).reaches(2)
    assert server.moves(path) == ["1 score 1 12"]


def test_but_not_into_the_next_round(server, phone):
    path = server.table(game("furruits"))
    ana = phone(path)
    ana.tap("purrear", "coins5")
    address, stored = ana.page.url, ana.context.storage_state()
    ana.page.close()
    for move in (MARKET, "1 sell", "2 sell"):
        server.enter(path, move)
    for again in (phone(path, storage_state=stored), phone().open(address)):
        again.settle()
        again.sees("Market Card 1 of 4")


def test_it_goes_quietly_when_another_phone_enters_the_market(server, phone):
    path = server.table(pictured(game("furruits", "", THREE)))
    ana, ben = phone(path), phone(path).enter_own_cards(1)
    ben.tap("enter market", "grrrape")
    ana.tap("purrear", "coins5", "fruit4", "coins3", "pawberry", "coins2", "grrrape", "coins1")
    ana.tap("purrear")
    ben.sees("Your turn!")
    ben.tap("stop")
    ana.sees("Ben drew Stop.")
    ana.tap("double")
    assert server.moves(path)[1:] == ["1 draw purrear", "2 draw stop", "3 draw double"]
    expect(ben.page.locator("#line")).to_be_hidden()
    expect(ben.page.locator("#notice")).to_be_empty()


def test_a_tap_that_was_not_saved_ends_with_its_game(server, phone):
    path = server.table(furruits("1 fix hand purrear=2; 1 draw apple"))
    ana = phone(path)
    ana.tap("grrrape")
    ana.is_listed("Not saved")
    ana.open(server.url)
    server.open(f"{path}/new/furruits", {"name0": "Ana", "name1": "Ben"}).close()
    ana.open(server.url + path).tap("purrear")
    ana.sees("Purrear: how many coins?")
    expect(ana.page.locator("#line")).to_be_hidden()
