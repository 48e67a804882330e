"""A phone-sized Chromium, and what a person does with it."""

import io
import os
import shutil
from pathlib import Path

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

HOW_TO_GET_IT = (
    "Browser tests need Chromium or Chrome: install one (on Debian, apt install chromium), "
    "or set COMPANION_BROWSER to its path."
)
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_USUAL_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    str(Path(os.environ.get("PROGRAMFILES", ""), "Google/Chrome/Application/chrome.exe")),
)


def find_browser():
    chosen = os.environ.get("COMPANION_BROWSER")
    return next(
        filter(None, map(shutil.which, [chosen] if chosen else _NAMES + _USUAL_PLACES)), None
    )


def launch(playwright):
    rules = "MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(
        executable_path=find_browser(),
        args=[f"--host-resolver-rules={rules}", "--no-proxy-server", "--disable-quic"],
    )


class Phone:
    def __init__(self, browser, **settings):
        size = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
        self.context = browser.new_context(**size | settings)
        self.context.set_default_timeout(10_000)
        self.page = self.context.new_page()
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._console)

    def _console(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def open(self, url):
        self.page.goto(url)
        return self

    def key(self, name):
        return self.page.locator(f'#board [data-key="{name}"]')

    def touch(self, name):
        """One raw touch, with no pause before it and no waiting after."""
        self.key(name).evaluate("key => key.scrollIntoView({block: 'nearest'})")
        box = self.key(name).bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.touchscreen.tap(*spot)
        return spot

    def pause(self):
        """To save the wait, the page is told that the last tap, anyone's, was long ago."""
        self.page.evaluate("() => { lastTap.at = -Infinity; heard = [] }")

    def tap(self, *names):
        """Deliberate taps."""
        for name in names:
            self.pause()
            self.touch(name)
            self.settle()

    def tap_if_offered(self, *names):
        for name in names:
            if self.key(name).count():
                self.tap(name)

    def settle(self):
        for _ in range(500):
            if self.page.evaluate("() => !busy && !held && !document.querySelector('.sent')"):
                return
            self.page.wait_for_timeout(20)
        raise AssertionError("The tap was never answered.")

    @property
    def version(self):
        return int(self.page.get_attribute("#board", "data-version"))

    def reaches(self, version):
        expect(self.page.locator("#board")).to_have_attribute("data-version", str(version))

    def sees(self, text, within="#board"):
        expect(self.page.locator(within)).to_contain_text(text)

    def is_told(self, text):
        self.sees(text, "#notice")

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
        [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(self.page.screenshot())))
        return code.text
