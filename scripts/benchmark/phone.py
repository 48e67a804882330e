"""What is measured in Chromium, as a slow phone on a slow link."""

from statistics import median

from playwright.sync_api import sync_playwright

from scripts.benchmark.serving import game
from tests.support.phone import Phone, launch
from tests.support.server import Server

SLOW_LINK = {"latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}
# Both figures end when the frame after the event has been painted.
WATCH = """
    // A test phone's performance.now stands still.
    const realNow = () => Performance.prototype.now.call(performance);
    const painted = (then) => requestAnimationFrame(() => setTimeout(() => then(realNow())));
    window.marks = { felt: [], shown: [] };
    addEventListener("DOMContentLoaded", () => painted((now) => (marks.usable = now)));
    let touched;
    addEventListener("touchend", ({ timeStamp }) => (touched = timeStamp), true);
    addEventListener("click", () => painted((now) => marks.felt.push(now - touched)), true);
    addEventListener("htmx:after:swap", () => {
        const since = touched;
        const { version } = document.getElementById("board").dataset;
        if (marks.version !== version) painted((now) => marks.shown.push(now - since));
        marks.version = version;
    });
"""


def in_the_browser(folder):
    usable, felt, shown, sizes = [], [], [], []
    with Server(folder) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for seed in range(7):
            play = next(p for p in game(seed).since(90) if p.state.market and not p.state.effects)
            phone = Phone(browser)
            devtools, loaded = phone.count_bytes()
            devtools.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_LINK})
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            phone.page.add_init_script(WATCH)
            phone.open(server.url + server.table(play))
            phone.page.wait_for_timeout(1000)
            sizes.append(sum(loaded.values()))
            for key in [card for card in play.state.deck.kinds() if card.startswith("fruit")][:3]:
                phone.touch(key, after_ms=900)
                phone.page.wait_for_timeout(900)
            marks = phone.page.evaluate("marks")
            usable, felt, shown = (
                [*usable, marks["usable"]],
                felt + marks["felt"],
                shown + marks["shown"],
            )
            phone.context.close()
    return max(sizes), median(usable), median(felt), median(shown)
