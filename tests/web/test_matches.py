"""A match, through the setup form."""

import pytest

from tests.support.play.games import game
from tests.support.routes.client import filled, words

NEW = "/new/guju-guju"


@pytest.fixture
def match(seat):
    """First to two wins, and Ana has one."""
    table = seat(game("guju-guju"))
    table.submit(NEW, name0="Ana", name1="Ben", match="2")
    table.play("out 1")
    return table


@pytest.mark.parametrize("next_game_begun", [False, True])
def test_a_match_goes_on_with_other_players(match, next_game_begun):
    if next_game_begun:
        match.post("rematch")
    match.submit(NEW, **filled(match, NEW, name1="Cy"))
    match.play("out 1")
    page = words(match.get())
    assert "Ana is the champion" in page and "Player Wins Ana 2 Ben 0 Cy 0" in page


@pytest.mark.parametrize(("wins", "says"), [("0", "Play again"), ("2", "After 1 game")])
def test_the_table_can_drop_a_match_or_begin_another(match, wins, says):
    match.submit(NEW, **filled(match, NEW, match=wins))
    match.play("out 1")
    assert says in words(match.get()) and "champion" not in words(match.get())


def test_a_match_that_was_won_meanwhile_is_not_carried_on_in_silence(match):
    form = filled(match, NEW)
    match.post("rematch")
    match.play("out 1")
    refused = match.submit(NEW, **form)
    assert refused.status_code == 422 and "That match is over." in words(refused)
    assert match.submit(NEW, **filled(refused)).status_code == 303
    assert filled(match, NEW)["match"] == "0"


def test_another_game_says_that_it_ends_the_match(match):
    assert "This ends the match of Guju Guju." in words(match.get("/new/fruity"))
    assert filled(match, "/new/fruity")["match"] == "0"
    assert "ends the match" not in words(match.get(NEW))
