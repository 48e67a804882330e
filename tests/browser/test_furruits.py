from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.browser.fingers import play_by_taps
from tests.support.browser.seating import add_players
from tests.support.play.furruits import SET
from tests.support.play.games import furruits, game, sample


@pytest.mark.slow
def test_scan_the_qr_code_and_play_the_sample_game_from_two_phones(server, phone):
    host = phone().open(f"http://localhost:{server.port}")
    host.page.get_by_role("link", name="Furruits").tap()
    add_players(host.page, "Ben", "Ana")
    host.page.get_by_role("radio", name="Ana").tap()
    host.page.get_by_role("button", name="Start Furruits").tap()
    expect(host.page.locator("dialog img")).to_have_js_property("complete", True)
    link = host.scan()
    assert link.startswith(f"{server.url}/t/")
    host.page.get_by_role("button", name="Close").tap()
    guest = phone().open(link)

    played = sample("furruits-two-players")
    play_by_taps([host, guest], played)

    assert server.moves(urlsplit(link).path) == played.lines
    for each in (host, guest):
        each.sees("Ana wins!")
        expect(each.page.locator(".scores .total")).to_have_text(["22", "18"])
        expect(each.page.locator(".race .line")).to_have_count(2)
    guest.tap("rematch")
    host.sees("Set up the cards")


def test_a_swap_and_a_contested_stop(server, phone):
    dealt = "1 draw purrear; 2 draw stop; 3 draw stop; 1 draw grrrape; 2 draw fruit4; 3 draw fruit5"
    path = server.table(furruits(dealt, "Ana Ben Cy"))
    ana = phone(path)
    expect(ana.page.locator(".stop")).to_have_count(0)
    ana.tap("swap", "stop-who", "2 stop swap", "3 stop stop", "grrrape", "seat2", "purrear")
    ana.is_listed("Cy has no Purrear.")
    ana.tap("fruit5")
    ana.answer("Leave it out")
    assert server.moves(path)[-3:] == ["2 stop swap", "3 stop stop", "1 swap grrrape 3 fruit5"]


def test_the_sale_opens_on_the_best_and_can_be_changed(server, phone):
    cards = f"{SET} purrear purrear double".split()
    path = server.table(furruits("1 sell;" + ";".join(f"2 draw {card}" for card in cards)))
    ben = phone(path)
    ben.tap("sell")
    ben.sees("1 set × 40 = 40")
    ben.sees("Take 60 coins")
    ben.tap("double-purrear")
    ben.sees("Purrear: 2 × 5 = 10")
    ben.sees("The best sale would bring 60")
    ben.tap("take")
    assert server.moves(path)[-1] == "2 sell sets=1"


def test_keys_fit_the_screen_and_never_move(server, phone):
    names = ["W" * 40, "Ben", "Cy", "Di", "Eve"]
    cards = f"{SET} double stop".split()
    others = "1 draw look; 2 sell; 3 sell; 4 sell; 5 sell;"
    ana = phone(server.table(furruits(others + ";".join(f"1 draw {c}" for c in cards), names)))

    def places():
        # Offsets, because a key that is held down dips a little.
        return ana.page.locator(".keys button").evaluate_all(
            """keys => keys.map(key => ({x: key.offsetLeft, y: key.offsetTop,
                width: key.offsetWidth, height: key.offsetHeight}))"""
        )

    first, undo = places(), ana.key("undo").bounding_box()
    assert len(first) == 16
    assert all(box["width"] >= 44 and box["height"] >= 44 for box in [*first, undo])
    assert first[-1]["y"] + first[-1]["height"] < undo["y"] < 640 - undo["height"]
    for key in ("inflate", "purrear", "apple", "purrear", "protect", "rotate"):
        ana.tap(key)
        assert places() == first


def test_the_first_load_is_small_and_all_from_this_server(server, phone):
    dealt = ";".join(f"{n % 5 + 1} draw {card}" for n, card in enumerate(SET.split() * 3))
    path = server.table(furruits(dealt, "Ana Ben Cy Di Eve"))
    ana = phone()
    _, sizes = ana.count_bytes()
    with ana.page.expect_response("**/events?*"):
        ana.open(server.url + path)
    ana.page.wait_for_timeout(200)
    assert all(url.startswith(server.url) for url in sizes)
    # The typeface has a budget of its own, and nothing waits for it.
    assert 20_000 < sum(size for url, size in sizes.items() if "woff2" not in url) <= 45_000


def test_numbers_typed_briskly_on_the_sheet_each_go_to_their_own_cell(server, phone):
    path = server.table(game("furruits", "", "Ana Ben Cy Di", "tracking=scores"))
    ana = phone(path)
    line = ana.hold_taps()
    for seat, number in enumerate(["16", "22", "0", "0"], 1):
        for key in (f"{seat} score 1", *(f"digit{each}" for each in number), "done"):
            ana.touch(key, after_ms=150)
    line.release()
    ana.settle()
    assert server.moves(path) == ["1 score 1 16", "2 score 1 22", "3 score 1 0", "4 score 1 0"]


def test_a_cell_stays_open_when_another_phone_fills_it(server, phone):
    path = server.table(game("furruits", "", "Ana Ben Cy", "tracking=scores"))
    ben = phone(path)
    ben.tap("2 score 1", "digit2")
    server.enter(path, "2 score 1 22")
    ben.sees("Round 1 has 22 already")
    ben.tap("digit2", "done")
    ben.sees("Tap a cell")
    assert server.moves(path) == ["2 score 1 22"]
    expect(ben.page.locator("#held")).to_be_hidden()


def test_digits_behind_a_tap_on_another_cell_are_held(server, phone):
    path = server.table(game("furruits", "", "Ana Ben Cy", "tracking=scores"))
    ana = phone(path)
    ana.tap("1 score 1", "digit1")
    line = ana.hold_taps()
    for key in ("digit6", "2 score 1", "digit2", "digit2", "done"):
        ana.touch(key, after_ms=150)
    line.release()
    ana.is_listed("2 · 2 · Done")
    assert server.moves(path) == []


def test_the_board_is_in_view_after_a_change_of_mode(server, phone):
    ana = phone(server.table(furruits("", "Ana Ben Cy Di Eve")))
    ana.tap("modes", "track quick")
    ana.sees("Quick mode")
    assert ana.page.evaluate("scrollY") == 0


# Each card that gets a flight is noted as the board brings it, so nothing waits for a frame.
NOTE_FLIGHTS = """{
    window.flights = [];
    const seen = new Set();
    function note() {
        for (const flight of document.querySelector(".flying")?.getAnimations() ?? []) {
            if (!seen.has(flight)) flights.push(flight.effect.target.classList[1]);
            seen.add(flight);
        }
    }
    addEventListener("DOMContentLoaded", () => {
        note();
        new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    });
}"""


@pytest.mark.parametrize(
    ("motion", "flights"), [("no-preference", ["to1", "to0", "to0"]), ("reduce", [])]
)
def test_a_drawn_card_flies_to_its_player_once_unless_motion_is_reduced(
    server, phone, motion, flights
):
    ana, path = phone(reduced_motion=motion), server.table(furruits("1 draw purrear"))
    ana.page.add_init_script(NOTE_FLIGHTS)
    ana.open(server.url + path)
    ana.tap("purrear", "log", "go ", "grrrape", "undo")
    server.enter(path, "1 draw stop")
    ana.sees("Ana drew Stop.")
    server.kill()
    server.start()
    ana.tap("log", "go ")
    assert ana.page.evaluate("flights") == flights


def test_the_sheets_cells_look_pale_while_they_are_shut_after_play_again(server, phone):
    scores = game("furruits", "1 score 1 5; 2 score 1 4; end", options="tracking=scores")
    ana = phone(server.table(scores))
    ana.page.evaluate(
        """() => {
            const { animate } = Element.prototype;
            Element.prototype.animate = function (...given) { animate.apply(this, given).pause() };
        }"""
    )
    ana.tap("rematch")
    shut = ana.key("1 score 1").screenshot()
    ana.page.evaluate("document.getAnimations().forEach((each) => each.cancel())")
    assert ana.key("1 score 1").screenshot() != shut


def test_the_typeface_holds_up_nothing_and_moves_no_key(server, phone):
    ana, held = phone(), []
    ana.page.route("**/*.woff2", lambda route: held.append(route))
    ana.page.goto(server.url + server.table(furruits()), wait_until="domcontentloaded")
    ana.tap("purrear")
    ana.sees("Ana drew Purrear.")
    places = """() => [...document.querySelectorAll(".keys button, .actions .btn")]
        .map((key) => JSON.stringify(key.getBoundingClientRect()))"""
    before = ana.page.evaluate(places)
    for route in held:
        route.continue_()
    ana.page.wait_for_function("() => [...document.fonts].every((f) => f.status === 'loaded')")
    assert ana.page.evaluate(places) == before


def test_the_past_does_not_look_like_the_present(server, phone):
    path = server.table(furruits("1 draw purrear"))
    ana = phone(f"{path}?view=pick&v={server.version(path)}&at=1")
    expect(ana.page.locator("#last")).to_have_css("background-color", "rgb(255, 202, 58)")
    expect(ana.page.locator("#below")).to_be_hidden()


def test_a_reload_leaves_the_winner_in_view(server, phone):
    ana = phone(server.table(sample("furruits-two-players")))
    ana.page.reload()
    ana.page.wait_for_selector("body.painted")
    assert ana.page.evaluate("scrollY") == 0
