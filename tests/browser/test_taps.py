"""Real fingers on the page. tests/js/machine.test.js has the rules themselves."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.play.games import furruits, game, pictured

THREE = "Ana Ben Cy"
BASKETS = "1 basket love joy peace; 2 basket kindness goodness patience"


def offline(phone, *keys):
    phone.context.set_offline(True)
    for key in keys:
        phone.touch(key, after_ms=450)


def back_online(phone):
    phone.context.set_offline(False)
    phone.settle()


@pytest.mark.parametrize("line", ["quick", "slow", "offline"])
@pytest.mark.parametrize(
    ("position", "keys", "moves"),
    [
        (
            furruits("", THREE),
            "purrear pawberry pawberry inflate pawberry grrrape sell sell",
            "1 draw purrear; 2 draw pawberry; 3 draw pawberry; 1 draw inflate; 1 inflate pawberry; "
            "2 draw grrrape; 3 sell; 1 sell",
        ),
        (
            pictured(game("furruits")),
            "fruit4 coins4 fruit5 coins5 fruit6 coins6 fruit7 coins7 fruit7",
            "market fruit4=4 fruit5=5 fruit6=6 fruit7=7; 1 draw fruit7",
        ),
    ],
    ids=["cards", "market"],
)
def test_every_brisk_tap_counts(server, phone, line, position, keys, moves):
    path = server.table(position)
    ana = phone(path)
    held = ana.hold_taps() if line == "slow" else None
    ana.context.set_offline(line == "offline")
    for key in keys.split():
        ana.touch(key, after_ms=450)
    if held:
        held.release()
    back_online(ana)
    assert server.moves(path)[position.length :] == moves.split("; ")
    expect(ana.page.locator("#held")).to_be_hidden()


def test_a_tap_shows_its_sentence_and_who_is_next_until_it_is_saved(server, phone):
    ana = phone(server.table(furruits()))
    held = ana.hold_taps()
    ana.touch("purrear")
    ana.sees("Ana drew Purrear.On its way · Next: Ben", "#coming")
    expect(ana.key("purrear")).to_have_class("sent")
    ana.touch("grrrape", after_ms=450)
    ana.sees("Purrear · Grrrape", "#coming")
    held.release()
    expect(ana.page.locator("#said:visible")).to_have_text("Ben drew Grrrape.")


def test_a_key_lights_as_soon_as_it_is_touched(server, phone):
    ana = phone(server.table(furruits()))
    x, y = ana.place_of("purrear")
    touch = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    ana.context.new_cdp_session(ana.page).send("Input.dispatchTouchEvent", touch)
    expect(ana.key("purrear")).to_have_class("touched")


@pytest.mark.parametrize(
    ("query", "keys", "field", "shown", "move"),
    [
        ("2+fix+hand", "stop+1 stop+1 stop+1 stop-1", "stop", "2", "2 fix hand stop=2"),
        ("1+fix+score+1", "digit1 digit1 digit9 digitDelete", "number", "11", "1 fix score 1 11"),
        ("1+fix+score+1", "digit3 digit+ digit× digit5 digit+", "sum", "3×5+", "1 fix score 1 15"),
        ("1+fix+score+1", "digit4 digit+ digit3 digit× digit5", "number", "19", "1 fix score 1 19"),
    ],
)
def test_digits_and_steppers_change_with_no_answer(server, phone, query, keys, field, shown, move):
    path = server.table(furruits("1 sell"))
    ana = phone(f"{path}?draft={query}")
    held = ana.hold_taps()
    for key in keys.split():
        ana.touch(key, after_ms=100)
    expect(ana.page.locator(f"[data-field={field}]")).to_have_text(shown)
    ana.touch("done", after_ms=100)
    held.release()
    ana.settle()
    assert server.moves(path)[-1] == move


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
        ana.sees("Ana drew Purrear.", "#said")
        ana.page.wait_for_timeout(600)
    assert server.moves(path)[1:] == ["1 draw purrear"]


def test_one_key_twice_in_250_ms_says_that_it_counted_once(server, phone):
    path = server.table(furruits())
    ana = phone(path)
    ana.touch_at(ana.touch("purrear"), after_ms=250)
    ana.settle()
    ana.sees("Purrear✓ Two quick taps counted once", "#coming")
    assert server.moves(path)[1:] == ["1 draw purrear"]
    ana.tap("stop")
    expect(ana.page.locator("#said:visible")).to_have_text("Ben drew Stop.")


def test_no_key_goes_from_under_a_finger_while_its_own_taps_come_in(server, phone):
    """An Inflate's board has no Sell, and is over as soon as it comes."""
    path = server.table(furruits())
    ana = phone(path)
    held = ana.touch_on_a_slow_line("inflate")
    ana.touch("pawberry", after_ms=450)
    sell = ana.place_of("sell")
    held[0].continue_()
    ana.until(lambda: held[1:], "The second move was never sent.")
    ana.touch_at(sell, after_ms=450)
    held[1].continue_()
    ana.page.unroute_all()
    ana.settle()
    assert server.moves(path)[1:] == ["1 draw inflate", "1 inflate pawberry", "2 sell"]


def test_a_board_that_is_scrolled_a_little_stays_where_it_is(server, phone):
    path = server.table(furruits("1 draw purrear; 2 draw purrear; 1 draw grrrape; 2 draw stop"))
    ana = phone(path)
    ana.say_whose(0)
    ana.page.evaluate("scrollTo(0, 2)")
    for key in ("apple", "protect", "draw"):
        ana.tap(key)
        assert ana.page.evaluate("new Promise(requestAnimationFrame).then(() => scrollY)") == 2


def test_taps_wait_in_order_across_a_reload(server, phone):
    path = server.table(furruits())
    ana = phone(path)
    ana.page.route("**/moves", lambda route: route.abort())
    for key in ("purrear", "purrear", "stop"):
        ana.touch(key, after_ms=4000)
    ana.page.reload()
    ana.sees("Purrear · Purrear · StopNot saved yet", "#coming")
    ana.page.unroute_all(behavior="wait")
    ana.settle()
    assert server.moves(path)[1:] == ["1 draw purrear", "2 draw purrear", "1 draw stop"]


def test_what_did_not_count_stays_on_a_line_that_covers_nothing(server, phone):
    path = server.table(furruits())
    ana = phone(path)
    place = "(keys) => keys.getBoundingClientRect().top + scrollY"
    before = ana.page.locator(".keys").evaluate(place)
    offline(ana, "grrrape", "stop", "double", "look")
    server.enter(path, "1 draw purrear")
    back_online(ana)
    ana.page.reload()
    ana.is_listed("Not saved: Ana drew Grrrape. · Stop · Double · Look Ahead")
    assert ana.page.locator(".keys").evaluate(place) == before
    for control in ana.page.locator(".top > button:visible, #board .play button:visible").all():
        control.tap(trial=True)
    ana.answer("Enter: Ben drew Grrrape.")
    assert [move[2:] for move in server.moves(path)[2:]] == [
        f"draw {card}" for card in ("grrrape", "stop", "double", "look")
    ]
    expect(ana.page.locator("#line")).to_be_hidden()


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
