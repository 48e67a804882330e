"""A short game of each kind in WebKit, with Back, a reload and a second live page."""

import pytest

from tests.support.play.games import MARKET, furruits, game

# The warning is Selenium's, about its own code.
pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]

LAST_ROUND = furruits(f"1 sell; 2 sell; {MARKET};" * 2)
BASKETS = game("fruity", "1 basket love joy peace; 2 basket love joy patience", options="end=first")


@pytest.mark.parametrize(
    ("position", "before", "elsewhere", "after"),
    [
        (LAST_ROUND, ["purrear"], ("2 draw stop", "Ben drew Stop."), ["sell", "sell"]),
        pytest.param(
            BASKETS,
            ["1 love"],
            ("2 lay joy", "Ben laid Joy."),
            ["1 joy", "1 peace"],
            marks=pytest.mark.thorough,
        ),
        pytest.param(
            game("guju-guju", options="rule=advanced"),
            ["lemon"],
            ("2 identity pear", "Phones down"),
            ["out 1", "out", "digit3", "done", "lemon"],
            marks=pytest.mark.thorough,
        ),
    ],
    ids=["furruits", "fruity", "guju-guju"],
)
def test_a_short_game(iphone, server, phone, position, before, elsewhere, after):
    path = server.table(position)
    second = phone(path)
    iphone.driver.get(server.local + path)
    iphone.tap(*before)
    second.reaches(position.length + 2)
    server.enter(path, elsewhere[0])
    iphone.sees(elsewhere[1])
    iphone.tap("log")
    iphone.sees("Log, newest first")
    iphone.driver.back()
    iphone.find("#play")
    iphone.driver.refresh()
    iphone.tap(*after)
    won = "Ana finished first!" if position is BASKETS else "Ana wins!"
    iphone.sees(won)
    second.sees(won)


def test_back_from_a_new_game_skips_its_form(iphone, server):
    path = server.table(game("guju-guju", "out 1"))
    iphone.driver.get(f"{server.local}{path}/new/guju-guju")
    iphone.press(".dock button")
    iphone.sees("Phones down")
    iphone.driver.back()
    iphone.sees("Phones down")
    assert iphone.driver.current_url == server.local + path


def test_back_from_a_new_table_is_the_front_page(iphone, server):
    iphone.driver.get(f"{server.local}/new/furruits")
    iphone.find("#name").send_keys("Ana")
    iphone.press(".dock button")
    iphone.sees("Scan to join")
    iphone.driver.back()
    iphone.sees("Join with a short code")
