"""The pocket edition in Chromium, with no network, against a Pyodide that does nothing else."""

import os
import signal
import tarfile
import threading
import time
from contextlib import closing, contextmanager, nullcontext
from statistics import median

from playwright.sync_api import sync_playwright

from companion.pocket.site import downloads
from companion.pocket.site.tools import Tools
from scripts.benchmark.phone import PHONE
from tests.support.browser.phone import launch_options
from tests.support.browser.pocket import PocketPhone, processes_of
from tests.support.browser.static_host import StaticHost, build_site

# An odd number of taps, so that the last is an Undo, and the next start can lay the fruit again.
ROUNDS, TAPS = 5, 9
# A slowed browser runs for a quarter of the time.
RUNNING_SECONDS, STOPPED_SECONDS = 0.002, 0.006
# In the app's frame. The first tap comes as soon as the board is there. Times are from the moment
# that the tab was sent to the address, and end when the next frame has been painted.
TAPPING = """
    if (window !== top) addEventListener("DOMContentLoaded", async () => {
        const now = () => performance.timeOrigin + performance.now() - top.performance.timeOrigin;
        const painted = () => new Promise((then) => requestAnimationFrame(() => setTimeout(then)));
        const changed = (element, name) => new Promise((then) => {
            new MutationObserver(then).observe(element, { attributeFilter: [name] });
        });
        const board = document.getElementById("board");
        async function tap(key) {
            const [from, version] = [now(), board.dataset.version];
            board.querySelector(`[data-key="${key}"]`).click();
            while (board.dataset.version === version) await changed(board, "data-version");
            await painted();
            return now() - from;
        }
        while (top.document.body.dataset.state !== "playing") {
            await changed(top.document.body, "data-state");
        }
        await painted();
        const times = { board: now(), later: [] };
        await tap("1 love");
        times.first = now();
        while (times.later.length < %d) {
            await new Promise((then) => setTimeout(then, 400));
            times.later.push(await tap(times.later.length %% 2 ? "redo" : "undo"));
        }
        top.times = times;
    });
"""
BARE = """<script type="module">
    new Worker("bare.mjs", { type: "module" }).onmessage = () => (top.times = performance.now());
</script>"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
    postMessage((await loadPyodide()).runPython("1"));"""


def bare_site(folder):
    with tarfile.open(downloads.pyodide(Tools.of_this_user())) as package:
        package.extractall(folder, filter="data")
    (folder / "package/index.html").write_text(BARE)
    (folder / "package/bare.mjs").write_text(BARE_WORKER)
    return folder / "package"


@contextmanager
def slowed(profile):
    """Chromium's own throttling leaves a worker at full speed, and Python runs in one."""
    browser, *_children = processes_of(profile)
    is_over = threading.Event()

    def stop_and_go():
        # The browser leads a process group of its own.
        while not is_over.wait(RUNNING_SECONDS):
            os.killpg(browser.pid, signal.SIGSTOP)
            time.sleep(STOPPED_SECONDS)
            os.killpg(browser.pid, signal.SIGCONT)

    thread = threading.Thread(target=stop_and_go)
    thread.start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()


def start(chromium, profile, url, script="", is_slowed=False):
    """In a browser that has only just been started."""
    with chromium.launch_persistent_context(profile, **launch_options() | PHONE) as context:
        [tab] = context.pages
        tab.add_init_script(script)
        tab.wait_for_timeout(500)
        with slowed(profile) if is_slowed else nullcontext():
            tab.goto(url)
            times = tab.wait_for_function("() => window.times", polling=250, timeout=120_000)
        # Time to keep the board.
        tab.wait_for_timeout(500)
        return times.json_value()


def medians(starts):
    later = [each for times in starts for each in times["later"]]
    times = {name: median(each[name] for each in starts) for name in ("board", "first")}
    return times | {"later": median(later), "slowest": max(later)}


def on_one_phone(folder):
    """Gives the site's bytes, and times in ms."""
    site = build_site(folder / "site")
    size = sum(path.stat().st_size for path in site.rglob("*.*"))
    with sync_playwright() as playwright, closing(StaticHost(bare_site(folder))) as bare_host:
        chromium, profile = playwright.chromium, folder / "profile"
        with (
            closing(StaticHost(site)) as host,
            closing(PocketPhone(chromium, profile, host.url)) as phone,
        ):
            phone.open().start_fruity()
            phone.until_the_board_is_kept()
        ours, slow, bare = [], [], []
        for _ in range(ROUNDS):
            ours.append(start(chromium, profile, host.url, TAPPING % TAPS))
            slow.append(start(chromium, profile, host.url, TAPPING % TAPS, is_slowed=True))
            bare.append(start(chromium, folder / "bare-profile", bare_host.url))
    return size, medians(ours) | {"bare": median(bare), "slowed": medians(slow)}
