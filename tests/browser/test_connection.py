from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.browser.slow_network import SlowNetwork
from tests.support.play.games import furruits


@pytest.fixture
def path(server):
    return server.table(furruits())


def set_hidden(phone, hidden):
    """Headless tabs always say that they are visible."""
    phone.page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_a_hidden_tab_drops_its_stream_and_catches_up_the_moment_it_is_back(server, path, phone):
    ana = phone(path)
    ana.page.wait_for_function("() => probe.openStreams().length === 1")
    set_hidden(ana, True)
    assert ana.page.evaluate("probe.openStreams().length") == 0
    server.enter(path, "1 draw purrear")
    # So that only an immediate reaction can pass.
    ana.hold_timeouts()
    set_hidden(ana, False)
    ana.sees("Ana drew Purrear.")
    expect(ana.page.locator("#link, #notice, dialog[open]")).to_have_text(["", ""])


def test_without_wifi_a_sign_shows_and_the_board_is_current_the_moment_it_is_back(
    server, path, phone
):
    ana = phone(path)
    ana.context.set_offline(True)
    ana.sees("This board may be old", "#link")
    server.enter(path, "1 draw purrear")
    ana.hold_timeouts()
    ana.context.set_offline(False)
    ana.sees("Ana drew Purrear.")
    expect(ana.page.locator("#link")).to_be_empty()


def test_a_laptop_that_slept_without_a_word_reconnects(server, path, phone):
    ana = phone(path)
    ana.tap("purrear")
    ana.hold_timeouts()
    ana.page.evaluate("() => probe.openStreams().forEach((stream) => stream.close())")
    server.enter(path, "2 draw grrrape")
    ana.page.evaluate("() => { const { now } = Date; Date.now = () => now() + 60_000 }")
    ana.sees("Ben drew Grrrape.")


@pytest.mark.slow
@pytest.mark.thorough
def test_a_silent_connection_is_noticed(server, path, phone):
    with closing(SlowNetwork(server.port)) as link:
        ana = phone().open(link.url + path)
        server.enter(path, "1 draw purrear")
        ana.sees("Ana drew Purrear.")
        link.fall_silent()
        server.enter(path, "2 draw grrrape")
        ana.sees("may be old", "#link")
        link.come_back()
        expect(ana.page.locator("#said")).to_have_text("Ben drew Grrrape.")


@pytest.mark.parametrize("arrived", [False, True], ids=["request lost", "reply lost"])
def test_an_unsaved_tap_survives_a_reload_and_counts_once(server, path, phone, arrived):
    def lose(route):
        if arrived:
            tap = route.request.post_data_json
            server.enter(path, tap["move"], tap["seen"], tap["id"])
        route.abort()

    ana = phone(path)
    ana.page.route("**/moves", lose)
    ana.touch("purrear")
    ana.sees("No connection", "#link")
    ana.page.reload()
    ana.sees("No connection", "#link")
    ana.page.unroute_all(behavior="wait")
    ana.settle()
    assert server.moves(path)[1:] == ["1 draw purrear"]


def test_an_unsaved_tap_that_the_table_has_moved_past_says_what_became_of_it(server, path, phone):
    ana = phone(path)
    ana.context.set_offline(True)
    ana.touch("purrear")
    ana.sees("Not saved yet", "#coming")
    server.enter(path, "1 draw grrrape")
    ana.context.set_offline(False)
    ana.is_listed("Not saved: Ana drew Purrear.")
    ana.is_listed("your tap was not counted. Ana drew Grrrape.")
    assert server.moves(path)[1:] == ["1 draw grrrape"]


def test_a_tap_made_while_the_server_is_dead_goes_in_when_it_is_back(server, path, phone):
    ana, ben = phone(path), phone(path)
    server.kill()
    ana.touch("purrear")
    ana.sees("Not saved yet", "#coming")
    server.start()
    ben.sees("Ana drew Purrear.")
    assert server.moves(path)[1:] == ["1 draw purrear"]


@pytest.mark.parametrize("status", [502, 504])
def test_a_tap_that_a_proxy_could_not_deliver_is_sent_again(server, path, phone, status):
    ana = phone(path)
    ana.page.route("**/moves", lambda route: route.fulfill(status=status), times=1)
    ana.tap("purrear")
    assert server.moves(path)[1:] == ["1 draw purrear"]


def test_a_request_that_hangs_is_sent_again(server, path, phone):
    ana = phone(path)
    ana.page.route("**/moves", lambda route: None, times=1)
    ana.tap("purrear")
    assert server.moves(path)[1:] == ["1 draw purrear"]


def test_a_request_from_before_a_break_is_sent_again_once_the_stream_is_back(server, path, phone):
    ana = phone(path)
    ana.page.route("**/moves", lambda route: None, times=1)
    ana.hold_timeouts(from_ms=5000)
    ana.touch("purrear")
    ana.page.route("**/events*", lambda route: route.abort())
    ana.page.evaluate("() => dispatchEvent(new Event('offline'))")
    ana.sees("No connection", "#link")
    ana.page.unroute("**/events*")
    ana.settle()
    assert server.moves(path)[1:] == ["1 draw purrear"]


def test_a_slow_reply_never_puts_an_older_board_over_a_newer(server, path, phone):
    ana = phone(path)
    held = ana.touch_on_a_slow_line("purrear")
    with server.open(f"{path}/moves", held[0].request.post_data_json) as reply:
        older = reply.read()
    server.enter(path, "2 draw grrrape")
    ana.sees("Ben drew Grrrape.")
    held[0].fulfill(body=older, content_type="text/html")
    ana.settle()
    assert ana.version == server.version(path)


@pytest.mark.thorough
def test_eight_tabs_on_show_all_stay_live(server, path, phone):
    ana = phone(path)
    tabs = [ana.page]
    for _ in range(7):
        tabs.append(ana.context.new_page())
        tabs[-1].goto(server.url + path)
    ana.tap("purrear")
    for tab in tabs:
        expect(tab.locator("#said")).to_have_text("Ana drew Purrear.")


def test_taps_count_before_htmx_has_come(server, phone):
    ana = phone()
    ana.page.route("**/htmx.min.js", lambda route: route.abort())
    ana.open(server.url + server.table(furruits())).tap("purrear", "grrrape")
    ana.sees("Ben drew Grrrape.")
