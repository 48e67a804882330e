"""A tap counts for the button that the person was looking at."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.games import furruits, game

BASKETS = "1 basket love joy peace; 2 basket kindness goodness patience"
FIVE = "Ana Ben Cy Di Eve"
DEAL = ("fruity", BASKETS, "Ana Ben", "tracking=cards")


def wins(server, path):
    return server.get(f"{path}/results.csv").count(",yes")


@pytest.mark.parametrize("gap", [150, 400])
def test_two_phones_that_tap_rematch_start_one_and_invent_no_win(server, phone, gap):
    path = server.table(game("guju-guju", "out 1", FIVE))
    ana, ben = phone(path), phone(path)
    spot = ben.place_of("rematch")
    ana.tap("rematch")
    ben.sees("Phones down")
    assert ben.key_at(spot).startswith("out")
    ben.touch_at(spot, after_ms=gap)
    ben.is_told("your tap did nothing. A new game of Guju Guju began.")
    assert (server.moves(path), wins(server, path)) == ([], 1)


@pytest.mark.parametrize("second", ["another phone", "a bounce", "after a slow answer"])
def test_two_taps_on_a_winner_start_no_rematch(server, phone, second):
    path = server.table(game("guju-guju", players=FIVE))
    ana = phone(path)
    finished = phone(server.table(game("guju-guju", "out 1", FIVE)))
    spot = finished.place_of("rematch")
    winner = ana.key_at(spot)
    if second == "another phone":
        server.enter(path, winner)
    else:
        held = ana.hold_taps()
        ana.touch_at(spot)
        ana.pause(0 if second == "a bounce" else 2000)
        held.release()
    ana.sees("wins!")
    ana.touch_at(spot, after_ms=200)
    ana.is_told("did nothing")
    assert (server.moves(path), wins(server, path)) == ([winner], 1)


def test_undo_does_not_take_back_an_entry_that_has_only_just_appeared(server, phone):
    path = server.table(furruits("1 draw stop"))
    ana = phone(path)
    server.enter(path, "2 draw purrear")
    ana.sees("Ben drew Purrear.")
    ana.touch("undo", after_ms=200)
    ana.is_told("your tap did nothing. Ben drew Purrear.")
    assert server.moves(path)[-1] == "2 draw purrear"


def test_the_banner_takes_its_own_taps_and_comes_only_once(server, phone):
    path = server.table(game("fruity", f"{BASKETS}; 1 lay love; 1 lay joy"))
    ana = phone(path)
    ana.hold_timeouts(from_ms=3000)
    ana.tap("1 peace")
    banner = ana.page.locator("#cheer p")
    box = banner.bounding_box()
    for pause in (1000, 100):
        ana.touch_at((box["x"] + box["width"] / 2, box["y"] + 10), after_ms=pause)
        expect(banner).to_have_count(0)
    for aside, back in (("log", "go "), ("menu view=help", "go ")):
        ana.pause()
        ana.page.locator(f'[data-key="{aside}"]').tap()
        ana.tap(back)
        ana.sees("Tap a fruit when it is laid down")
    server.enter(path, "2 lay kindness")
    ana.sees("Ben laid Kindness.")
    assert (banner.count(), server.moves(path)[-2]) == (0, "1 lay peace")


def test_a_bounce_is_timed_by_its_events_and_not_by_a_busy_page(server, phone):
    path = server.table(furruits())
    ana = phone()
    ana.page.add_init_script("probe.useRealTime()")
    ana.open(server.url + path)
    x, y = ana.place_of("purrear")
    fingers, start = ana.context.new_cdp_session(ana.page), time.time()
    for at in (start, start + 0.15):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": at}
            fingers.send("Input.dispatchTouchEvent", touch)
        # The page hears of the second tap only now.
        ana.sees("Ana drew Purrear.")
        ana.page.wait_for_timeout(600)
    ana.is_told("Tapped twice, taken once: Purrear.")
    assert server.moves(path)[1:] == ["1 draw purrear"]
    ana.page.get_by_role("button", name="Once more").tap()
    ana.sees("Ben drew Purrear.")


@pytest.mark.parametrize("slow", [False, True], ids=["fast line", "slow line"])
@pytest.mark.parametrize(
    ("position", "query", "keys", "last"),
    [
        (furruits(), "?draft=1+fix+hand", ["stop+1"] * 3 + ["done"], "1 fix hand stop=3"),
        (
            furruits("1 draw look; 2 draw look;" * 2 + "1 draw stop; 2 draw stop; 1 draw stop"),
            "",
            ["undo"] * 6,
            "1 draw look",
        ),
        (game(*DEAL), "", ["1 deal joy", "1 deal joy", "1 deal love"], "1 deal joy joy love"),
        (
            furruits("1 fix hand purrear=3 stop=1; 1 draw apple"),
            "",
            ["purrear", "purrear"],
            "1 discard purrear purrear",
        ),
    ],
    ids=["stepper", "undo", "dealt pair", "discarded pair"],
)
def test_keys_that_people_repeat_count_every_tap(server, phone, position, query, keys, last, slow):
    path = server.table(position)
    ana = phone(path + query)
    held = ana.hold_taps() if slow else None
    for key in keys:
        ana.touch(key, after_ms=300)
        if not slow:
            ana.settle()
    if slow:
        held.release()
    ana.settle()
    assert server.moves(path)[-1] == last


def test_a_tap_on_what_another_phone_has_just_laid_asks_about_that_fruit(server, phone):
    path = server.table(game("fruity", BASKETS, "Noah Mia"))
    ben = phone(path)
    server.enter(path, "1 lay peace")
    server.enter(path, "2 lay kindness")
    ben.sees("Mia laid Kindness.")
    ben.touch("1 peace", after_ms=4000)
    ben.is_told("Take back Noah's Peace?")
    assert server.moves(path)[-1] == "2 lay kindness"
    ben.page.get_by_role("button", name="Yes").tap()
    ben.sees("Noah took Peace back.")


def test_whoever_is_overtaken_in_entering_a_basket_is_told(server, phone):
    path = server.table(game("fruity"))
    ben = phone(path)
    ben.tap("1 basket love", "1 basket joy")
    spot = ben.place_of("1 basket peace")
    server.enter(path, "1 basket love joy peace")
    ben.is_told("Someone was quicker.")
    ben.touch_at(spot, after_ms=3000)
    ben.is_told("your tap did nothing")
    assert ben.page.get_attribute("#board", "data-query") == ""
    ben.touch_at(spot, after_ms=2000)
    expect(ben.page.locator("#board")).to_have_attribute("data-query", "draft=2+basket+peace")


def test_a_key_lights_as_soon_as_it_is_touched(server, phone):
    ana = phone(server.table(furruits()))
    x, y = ana.place_of("purrear")
    ana.page.evaluate(
        "addEventListener('pointerdown', () => (window.lit = document.querySelector('.felt')))"
    )
    touch = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    ana.context.new_cdp_session(ana.page).send("Input.dispatchTouchEvent", touch)
    assert ana.page.evaluate("lit.dataset.key") == "purrear"
