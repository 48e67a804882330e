"""A short game in Firefox, against the real server. tests/browser/pocket has the other edition."""

import pytest

from tests.support.play.games import MARKET, furruits

pytestmark = [pytest.mark.slow, pytest.mark.thorough]


def test_a_short_game(firefox, server):
    path = server.table(furruits(f"1 sell; 2 sell; {MARKET};" * 2))
    firefox.driver.get(server.local + path)
    firefox.tap("purrear")
    firefox.sees("Ana drew Purrear.")
    server.enter(path, "2 draw stop")
    firefox.sees("Ben drew Stop.")
    firefox.driver.refresh()
    firefox.tap("sell", "sell")
    firefox.sees("Ana wins!")
