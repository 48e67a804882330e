"""The forms that start a game, or go back to one."""

import re

import pytest
from playwright.sync_api import expect

from companion.games import GAMES
from tests.support.browser.seating import add_players
from tests.support.browser.sending import (
    WITH_PICTURES,
    WON,
    for_each_game,
    sends,
    with_a_game_put_aside,
)
from tests.support.play.games import MARKET


@sends(
    "setup/new_game.html 1",
    *for_each_game("/new/{kind}", "{host}/new/{kind}", "{table}/new/{kind}"),
)
def test_a_game_is_started_as_it_was_set_up(form):
    played = GAMES[form.variant.page.rpartition("/")[2]]
    options = {option.key: list(option.values)[-1] for option in played.modes}
    form.open()
    if (clear := form.page.get_by_role("button", name="Clear")).is_visible():
        clear.tap()
    add_players(form.page, "Kim", "Lou")
    for key, value in options.items():
        form.page.check(f'[name="{key}"][value="{value}"]')
    form.page.get_by_role("radio", name="Lou").check()
    started = form.send("Start").game
    assert (started.game, started.setup.players) == (played, ("Lou", "Kim"))
    assert started.options.items() >= options.items()


@sends(
    "setup/faces.html 1",
    *for_each_game("{table}/faces/{kind}", "{host}/box/{kind}", kinds=WITH_PICTURES),
)
def test_a_picture_is_kept(form):
    form.open().page.locator("select").first.select_option("kiwi")
    form.send("Save").open(form.table)
    expect(form.page.locator("select").first).to_have_value("kiwi")


@sends("setup/choose_game.html 1", "{table}/new")
def test_a_game_is_carried_on_from_the_choice_of_games(server, form):
    assert form.open(with_a_game_put_aside(server)).send("Furruits with").game.lines == [MARKET]


@sends("parts/archive.html 1", "{table}/games/{id}")
def test_a_game_is_carried_on_from_the_history(server, form):
    table = with_a_game_put_aside(server)
    first = min(map(int, re.findall(r"/games/(\d+)", server.get(f"{table}/history"))))
    assert form.open(table, first).send("Carry on with it").game.lines == [MARKET]


@sends("parts/pass_the_start.html 1", "{table}/new")
def test_the_start_is_passed_on(form):
    assert form.open().send("Ben starts").game.lineup == ("Ben", "Ana")


@sends("home/front_page.html 1", "/")
def test_a_short_code(server, form):
    table = server.table(WON)
    code = re.search(r"\b[A-Z0-9]{3} ?[A-Z0-9]{3}\b(?=</)", server.get(f"{table}/invite"))[0]
    assert form.open(table).fill({"code": code}).send("Join").path == table


@pytest.mark.parametrize("kind", GAMES)
@sends("home/front_page.html 2", "/")
def test_a_sample(form, kind):
    form.open().page.get_by_text("Try a sample game").first.tap()
    assert form.send(f"{GAMES[kind].title} sample").game.game.id == kind
