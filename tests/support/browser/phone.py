"""A phone-sized Chromium, and what a person does with it."""

import io
import os
import shutil
import time
from pathlib import Path
from types import SimpleNamespace

import zxingcpp
from PIL import Image
from playwright.sync_api import Error, expect

HOW_TO_GET_IT = (
    "Browser tests need Chromium or Chrome: install one (on Debian, apt install chromium), "
    "or set COMPANION_BROWSER to its path."
)
# How long to wait for what should happen at once. Only a failing test waits this long.
PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)
SIZE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_USUAL_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    str(Path(os.environ.get("PROGRAMFILES", ""), "Google/Chrome/Application/chrome.exe")),
)
_UNWANTED_FEATURES = (
    # Each of these starts a process for every new phone, which doubles its cost.
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
    # This list replaces Playwright's own, of which these matter here.
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "MediaRouter",
    "OptimizationHints",
    "PaintHolding",
)
_PROBE = Path(__file__).with_name("probe.js")
# After this, no tap is taken for a bounce, and no key is shut.
_LONG_PAUSE_MS = 60_000


def find_browser():
    chosen = os.environ.get("COMPANION_BROWSER")
    return next(
        filter(None, map(shutil.which, [chosen] if chosen else _NAMES + _USUAL_PLACES)), None
    )


def launch_options():
    rules = "MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
    return {
        "executable_path": find_browser(),
        "args": [
            f"--host-resolver-rules={rules}",
            "--no-proxy-server",
            "--disable-quic",
            "--disable-gpu",
            f"--disable-features={','.join(_UNWANTED_FEATURES)}",
        ],
    }


def launch(playwright):
    return playwright.chromium.launch(**launch_options())


def _key_selector(name):
    return f'#board [data-key="{name}"]'


class Phone:
    def __init__(self, browser, **settings):
        self._begin(browser.new_context(**SIZE | settings))

    def _begin(self, context):
        self.context = context
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(path=_PROBE)
        self.tab = self.page = self.context.new_page()
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._console)

    def _console(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def open(self, url):
        self.page.goto(url)
        self.page.wait_for_function("() => !document.querySelector('body:not(.painted) #below')")
        return self

    def key(self, name):
        return self.page.locator(_key_selector(name))

    def place_of(self, name):
        return self.page.evaluate("(selector) => probe.aim(selector)", _key_selector(name))

    def touch(self, name, after_ms=0):
        """One raw touch, with no waiting after it."""
        return self.touch_at(self.place_of(name), after_ms)

    def touch_at(self, spot, after_ms=0):
        self.pause(after_ms)
        self.tab.touchscreen.tap(*spot)
        return spot

    def pause(self, ms=_LONG_PAUSE_MS):
        """Moves the page's stopwatch on, at once. Its timers keep to real time."""
        self.page.evaluate("(ms) => probe.passTime(ms)", ms)

    def hold_timeouts(self, from_ms=0):
        """Timeouts of this length or more do not end, even those that are running."""
        self.page.evaluate("(ms) => probe.holdTimeouts(ms)", from_ms)

    def release_timeouts(self):
        self.page.evaluate("() => probe.releaseTimeouts()")

    def touch_on_a_slow_line(self, name):
        """Gives a list that gathers this phone's moves, as routes that the test must let go."""
        held = []
        # Or else the page would give up on the request, and send another.
        self.hold_timeouts(from_ms=5000)
        self.page.route("**/moves", lambda route: held.append(route))
        self.touch(name)
        return self.until(lambda: held, "The move was never sent.")

    def until(self, find, failure):
        """Gives what `find` gives, once that is something. Meanwhile the page's events come in."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not (found := find()):
            assert time.monotonic() < deadline, failure
            self.tab.wait_for_timeout(10)
        return found

    def hold_taps(self):
        """No tap's request leaves the phone until the result's release()."""
        self.page.evaluate("() => probe.holdRequests()")
        self.hold_timeouts(from_ms=5000)
        return SimpleNamespace(release=lambda: self.page.evaluate("() => probe.releaseRequests()"))

    def tap(self, *names):
        """Deliberate taps."""
        for name in names:
            self.touch(name, after_ms=_LONG_PAUSE_MS)
            self.settle()

    def tap_in_top_bar(self, name):
        self.pause()
        self.page.locator(f'header [data-key="{name}"]').tap()
        self.settle()

    def enter_own_cards(self, seat):
        self.tap_in_top_bar("phone")
        self.tap("own cards", f"me{seat}")
        return self

    def keep_score(self):
        self.tap_in_top_bar("phone")
        self.tap("keep score")
        return self

    def say_whose(self, seat):
        self.tap_in_top_bar("phone")
        self.tap("whose", f"me{seat}")
        return self

    def tap_if_offered(self, *names):
        for name in names:
            if self.key(name).count():
                self.tap(name)

    def settle(self):
        """Waits until every tap has been answered."""
        try:
            self.page.evaluate("() => probe.settle()")
        except Error as error:
            # The answer may be a whole new page.
            if "navigation" not in error.message:
                raise
            self.page.wait_for_load_state()

    @property
    def version(self):
        return int(self.page.get_attribute("#board", "data-version"))

    def reaches(self, version):
        expect(self.page.locator("#board")).to_have_attribute("data-version", str(version))

    def sees(self, text, within="#board"):
        expect(self.page.locator(within)).to_contain_text(text)

    def is_told(self, text):
        self.sees(text, ".notices")

    def is_listed(self, text):
        """On the line of taps that did not count."""
        self.sees(text, "#held:visible")

    def answer(self, label):
        """Opens that line, and taps one of its buttons."""
        if not self.page.locator("#held[open]").count():
            self.pause()
            self.page.locator("#held summary").tap()
        self.pause()
        self.page.locator("#held").get_by_role("button", name=label).tap()
        self.settle()

    def count_bytes(self):
        """Empties the cache. Gives the DevTools session, and bytes on the wire by URL."""
        devtools, urls, sizes = self.context.new_cdp_session(self.page), {}, {}

        def sent(event):
            urls[event["requestId"]] = event["request"]["url"]
            sizes[event["request"]["url"]] = 0

        def count(event):
            # A stream never finishes loading, so its headers are counted as they come.
            if url := urls.get(event["requestId"]):
                sizes[url] = max(sizes[url], event.get("response", event)["encodedDataLength"])

        devtools.on("Network.requestWillBeSent", sent)
        devtools.on("Network.responseReceived", count)
        devtools.on("Network.loadingFinished", count)
        devtools.send("Network.enable")
        devtools.send("Network.clearBrowserCache")
        return devtools, sizes

    def scan(self):
        """What a camera pointed at this screen would read."""
        [code] = self.until(
            lambda: zxingcpp.read_barcodes(Image.open(io.BytesIO(self.tab.screenshot()))),
            "No QR code came.",
        )
        return code.text
