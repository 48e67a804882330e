"""What is measured in Chromium, as a slow phone on a slow link."""

import os
import re
import subprocess
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from statistics import median

from playwright.sync_api import sync_playwright

from companion.formats.record import write_record
from companion.games.furruits.rules.cards import FRUITS
from companion.web.http.languages import languages
from scripts.benchmark.serving import baseline, game
from tests.support.browser.phone import launch
from tests.support.browser.slow_network import SlowNetwork
from tests.support.running.server import Server

ROUNDS, TAPS = 7, 6
SLOW_LINK = {"round_trip": 0.15, "down": 1.6e6, "up": 750e3}
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
FINGER_DOWN_MS = 70
# Each time ends when the frame after the event has been painted.
WATCH = """
    const painted = (then) => requestAnimationFrame(
        () => scheduler.postTask(() => then(performance.now()), { priority: "user-blocking" }),
    );
    window.marks = { lit: [], said: [], saved: [] };
    let up;
    new PerformanceObserver((events) => {
        marks.lit.push(...events.getEntriesByName("pointerdown").map((e) => e.duration));
    }).observe({ type: "event", durationThreshold: 16 });
    addEventListener("touchend", ({ timeStamp }) => (up = timeStamp), true);
    addEventListener("DOMContentLoaded", () => {
        painted((now) => (marks.usable = now));
        const board = document.getElementById("board");
        new MutationObserver(() => painted((now) => marks.saved.push(now - up)))
            .observe(board, { attributeFilter: ["data-version"] });
        const coming = document.getElementById("coming");
        const said = () => coming.firstChild && painted((now) => marks.said.push(now - up));
        if (coming) new MutationObserver(said).observe(coming, { childList: true });
    });
"""


@dataclass
class Times:
    usable: list = field(default_factory=list)
    lit: list = field(default_factory=list)
    said: list = field(default_factory=list)
    saved: list = field(default_factory=list)

    def __getitem__(self, name):
        return median(getattr(self, name))


def visit(browser, server, path, keys, times):
    with (
        closing(SlowNetwork(server.port, **SLOW_LINK)) as link,
        browser.new_context(**PHONE) as context,
    ):
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.add_init_script(WATCH)
        page.goto(link.url + path)
        page.wait_for_timeout(1500)
        for key in keys:
            box = page.locator(f'[data-key="{key}"]').bounding_box()
            finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            devtools.send(
                "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]}
            )
            page.wait_for_timeout(FINGER_DOWN_MS)
            devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            page.wait_for_timeout(900)
        marks = page.evaluate("marks")
    assert len(marks["saved"]) == len(keys), marks
    times.usable.append(marks["usable"])
    # The browser reports no event that was painted within 16 ms.
    times.lit += (marks["lit"] + [16] * len(keys))[: len(keys)]
    times.said += marks["said"]
    times.saved += marks["saved"]


def first_load(browser, server, path, language):
    with (
        closing(SlowNetwork(server.port, **SLOW_LINK)) as link,
        browser.new_context(**PHONE, locale=language) as context,
    ):
        page = context.new_page()
        # The typeface has a budget of its own, and nothing waits for it.
        page.route("**/*.woff2", lambda route: route.abort())
        page.goto(link.url + path)
        page.wait_for_timeout(1500)
        assert page.get_attribute("html", "lang") == language
        return link.bytes_down


def imported(server, position, file):
    """Gives the new table's path. Every release has this command, and reads this record."""
    file.write_text(re.sub(r"rules: .*\n", "", write_record(position)), encoding="utf-8")
    command = [*server.command, "import", file, "--data", server.data]
    return subprocess.check_output(command, encoding="utf-8", **server.popen).split()[-1]


def in_the_browser(folder):
    """Times for this checkout, the bare page and any checkout in COMPARE_WITH, taking turns.

    And for each language, the largest first load.
    """
    folder.mkdir()
    servers = {"ours": Server(folder / "ours"), "bare": baseline(folder / "bare", 1)}
    if other := os.environ.get("COMPARE_WITH"):
        servers["other"] = Server(folder / "other", cwd=other)
    found, paths = {name: Times() for name in servers}, []
    with ExitStack() as running, sync_playwright() as playwright:
        browser = launch(playwright)
        for server in servers.values():
            running.enter_context(server)
        for seed in range(ROUNDS):
            play = next(p for p in game(seed).since(90) if p.state.market and not p.state.effects)
            keys = sorted(FRUITS, key=lambda fruit: -play.state.deck[fruit])[:TAPS]
            for name, server in servers.items():
                if name == "bare":
                    visit(browser, server, "/", ["bare"] * TAPS, found[name])
                else:
                    path = imported(server, play, folder / "record.txt")
                    # One load's time varies by a fifth, so each game is opened several times.
                    for taps in (keys, [], []):
                        visit(browser, server, path, taps, found[name])
                    paths += [path] if name == "ours" else []
        assert len(found["ours"].said) == ROUNDS * TAPS
        ours = servers["ours"]
        largest = max(paths, key=lambda path: len(ours.get(path)))
        return found, {each: first_load(browser, ours, largest, each) for each in languages()}
