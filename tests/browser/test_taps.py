"""Real fingers on the page. tests/js/machine.test.js has the rules themselves."""

import json
import time

import pytest
from playwright.sync_api import expect

from tests.support.games import furruits, game, pictured

THREE, FIVE = "Ana Ben Cy", "Ana Ben Cy Di Eve"
BASKETS = "1 basket love joy peace; 2 basket kindness goodness patience"


def wins(server, path):
    return server.get(f"{path}/results.csv").count(",yes")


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


@pytest.mark.parametrize(("who", "gap"), [("Ana", 200), ("Ana", 900), ("Ben", 600), ("Ben", 1500)])
def test_a_second_tap_on_rematch_brings_one_game_and_no_result(server, phone, who, gap):
    path = server.table(game("guju-guju", "out 1", FIVE))
    ana = phone(path)
    second = ana if who == "Ana" else phone(path)
    spot = second.place_of("rematch")
    ana.tap("rematch")
    second.sees("Phones down")
    second.touch_at(spot, after_ms=gap)
    second.settle()
    if (who, gap) == ("Ben", 600):
        second.sees("Done already", "#coming")
    # On another size of phone, a name is where the button was.
    second.tap(second.page.locator(".names [data-key]").first.get_attribute("data-key"))
    assert (server.moves(path), wins(server, path)) == ([], 1)
    expect(second.page.locator("#held")).to_be_hidden()


def test_undo_does_not_take_back_an_entry_that_has_only_just_appeared(server, phone):
    path = server.table(furruits("1 draw stop"))
    ana = phone(path)
    server.enter(path, "2 draw purrear")
    ana.sees("Ben drew Purrear.")
    ana.touch("undo", after_ms=200)
    ana.is_listed("your tap was not counted. Ben drew Purrear.")
    assert server.moves(path)[-1] == "2 draw purrear"


@pytest.mark.parametrize(
    ("answer", "moves"),
    [
        ("It is the same one", ["2 draw stop"]),
        ("Enter: Ben drew", ["2 draw purrear", "1 draw stop"]),
    ],
)
def test_a_second_report_is_asked_about_and_the_next_tap_waits(server, phone, answer, moves):
    path = server.table(furruits())
    ben = phone(path)
    server.enter(path, "1 draw purrear")
    ben.sees("Ana drew Purrear.")
    for key in ("purrear", "stop"):
        ben.touch(key, after_ms=1000)
    ben.is_listed("Entered already? Purrear · Stop")
    ben.answer(answer)
    assert server.moves(path)[2:] == moves


def test_a_second_report_of_a_laid_fruit_does_not_take_it_back(server, phone):
    path = server.table(game("fruity", BASKETS))
    ben = phone(path)
    server.enter(path, "1 lay peace")
    ben.sees("Ana laid Peace.")
    for key in ("2 kindness", "2 kindness", "1 peace"):
        ben.touch(key, after_ms=750)
        ben.settle()
    ben.is_listed("Enter: Ana took Peace back.")
    assert server.moves(path)[2:] == ["1 lay peace", "2 lay kindness", "2 unlay kindness"]


def test_players_on_their_own_phones_are_never_asked(server, phone):
    path = server.table(pictured(furruits("", THREE)))
    phones = [phone(path) for _ in range(3)]
    for seat, each in enumerate(phones):
        each.say_whose(seat)
    turns = "1 purrear, 2 purrear, 3 draw, 3 seat1, 2 stop, 2 stop, 2 double, 1 rotate, 2 stop"
    for seat, key in map(str.split, f"{turns}, 2 sell, 3 sell".split(", ")):
        one = phones[int(seat) - 1]
        one.reaches(server.version(path))
        one.touch(key, after_ms=1000)
        one.settle()
        one.tap_if_offered("take")
    assert [move.partition(" double=")[0] for move in server.moves(path)[1:]] == [
        *("1 draw purrear", "2 draw purrear", "3 draw draw"),
        *("2 draw stop", "2 draw stop", "2 draw double"),
        *("1 draw rotate", "1 give purrear", "2 give stop", "2 sell", "3 sell"),
    ]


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
    for control in ana.page.locator(".top > button, #board .play button:visible").all():
        control.tap(trial=True)
    ana.answer("Enter: Ben drew Grrrape.")
    assert [move[2:] for move in server.moves(path)[2:]] == [
        f"draw {card}" for card in ("grrrape", "stop", "double", "look")
    ]
    expect(ana.page.locator("#line")).to_be_hidden()


def test_a_tap_that_waits_while_the_link_is_replaced_is_named(server, phone):
    path = server.table(furruits())
    ana = phone(path)
    offline(ana, "purrear")
    server.open(f"{path}/replace-link", {"id": "x"}).close()
    ana.context.set_offline(False)
    ana.is_listed("Someone at the table made a new link.")
    ana.answer("Leave it out")
    ana.sees("This link was replaced", "main")


def test_whoever_is_overtaken_in_a_market_draws_no_card_by_it(server, phone):
    path = server.table(game("furruits"))
    ben = phone(path)
    ben.tap("purrear", "coins5")
    server.enter(path, "market purrear=5 grrrape=1 fruit4=1 fruit5=1")
    ben.is_listed("Someone was quicker")
    ben.tap("grrrape")
    ben.answer("Leave them all out")
    assert len(server.moves(path)) == 1


@pytest.mark.parametrize("detour", ["help", "fix", "history", "players", "language"])
def test_a_half_entered_market_survives_a_detour(server, phone, detour):
    ana = phone(server.table(game("furruits")))
    ana.tap("purrear", "coins5", "grrrape")
    ana.pause()
    ana.page.get_by_role("button", name="How to play" if detour == "help" else "Menu").tap()
    ana.pause()
    if detour == "help":
        ana.tap("go ")
    elif detour == "fix":
        ana.page.locator("#menu").get_by_text("Fix a mistake").tap()
        ana.sees("What needs putting right?")
        ana.tap("back")
    elif detour == "history":
        ana.page.get_by_role("link", name="History and standings").tap()
        ana.page.get_by_role("link", name="Back to the game").tap()
    elif detour == "players":
        ana.page.locator("#menu").get_by_role("button", name="Players").tap()
        ana.page.get_by_role("link", name="Rename a player").tap()
        ana.page.get_by_role("link", name="Players").tap()
        ana.sees("Playing order")
        ana.tap("go ")
    else:
        ana.page.get_by_role("button", name="Language and voice").tap()
        ana.pause()
        ana.page.get_by_role("link", name="Deutsch").tap()
        ana.sees("Münzen", "#status")
    query = "draft=market+purrear%3D5+grrrape"
    expect(ana.page.locator("#board")).to_have_attribute("data-query", query)


def test_taps_left_by_released_pages_are_sent(server, phone):
    path = server.table(game("fruity", "", THREE))
    seen = {"seen": str(server.version(path)), "follows": "a"}
    form = seen | {"move": "1 basket love joy peace", "id": "a", "next": ""}
    stamp = seen | {"mark": server.mark(path)}
    waiting = [
        {"id": fruit, "key": f"2 basket {fruit}", "words": fruit, "stamp": stamp}
        for fruit in ("joy", "peace", "patience")
    ]
    stored = {
        "unsaved": {"path": "/moves", "values": form, "label": "Peace"},
        "waiting": waiting,
        "lost": [{"id": "b", "key": "undo", "post": "undo", "words": "Undo", "reason": "Late."}],
    }
    ana = phone("/")
    for name, value in stored.items():
        pair = [f"{name} {path}", json.dumps(value)]
        ana.page.evaluate("(pair) => localStorage.setItem(...pair)", pair)
    ana.open(server.url + path).settle()
    assert server.moves(path) == ["1 basket love joy peace", "2 basket joy peace patience"]
    ana.is_listed("Not saved: Undo")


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
