"""The pocket edition: a static host for it, and a phone that keeps its storage when restarted."""

import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urljoin

import psutil
from playwright.sync_api import Error, expect

from tests.support.browser.phone import PATIENCE_MS, SIZE, Phone, launch_options
from tests.support.running.ports import reserve_port

ROOT = Path(__file__).parents[3]
FOLDER = "/family/our%20games/"


def build_site(folder, checkout=ROOT):
    subprocess.run([sys.executable, "-m", "companion", "pocket", folder], cwd=checkout, check=True)
    return folder


class StaticHost:
    """Serves `site` in a sub-folder, on loopback. `asked` lists the paths that it was asked for."""

    def __init__(self, site):
        self.site, self.asked, self._port = site, [], reserve_port(self)
        self.start()
        self.origin = f"http://127.0.0.1:{self._port}"
        self.url = self.origin + FOLDER

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self._port), partial(_Handler, self))
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *request):
        self._host = host
        with suppress(ConnectionError):
            super().__init__(*request, directory=host.site)

    def translate_path(self, path):
        self._host.asked.append(path)
        inside = path.startswith(FOLDER)
        return super().translate_path(path.removeprefix(FOLDER)) if inside else ""

    def end_headers(self):
        # Or the browser's own cache could stand in for the service worker's.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


class PocketPhone(Phone):
    """`tab` is the outer page, and `page` the app's frame in it."""

    def __init__(self, browser_type, profile, url, **settings):
        self._profile, self.url = profile, url
        options = launch_options() | SIZE | settings
        self._launch = partial(browser_type.launch_persistent_context, profile, **options)
        self._switch_on()

    def _switch_on(self):
        self._begin(self._launch())
        self.tab = self.page

    def open(self):
        self.tab.goto(self.url)
        return self.shows_the_app()

    def is_in_state(self, state):
        expect(self.tab.locator("body")).to_have_attribute("data-state", state)

    def shows_the_app(self):
        self.is_in_state("playing")
        self.page = self.tab.frame("app")
        return self

    def reload(self):
        self.tab.reload()
        self.shows_the_app()

    def until(self, condition):
        """Playwright's own waiting does not await what the outer page's `condition` gives."""
        for _ in range(PATIENCE_MS // 50):
            if self.tab.evaluate(condition):
                return
            self.tab.wait_for_timeout(50)
        raise AssertionError(f"Never: {condition}")

    def until_the_board_is_kept(self):
        self.until("async () => Boolean(await caches.match('board'))")

    def stored_files(self):
        return self.tab.evaluate(
            """async () => {
                const done = (request) => new Promise((then) => (request.onsuccess = then));
                const [{ name }] = await indexedDB.databases();
                const database = (await done(indexedDB.open(name))).target.result;
                const listings = database.transaction("listings").objectStore("listings");
                return Object.keys((await done(listings.get("files"))).target.result.sizes);
            }"""
        )

    def go_to(self, address):
        """From the app's front page, unless it is a whole address."""
        with self.next_page():
            self.page.evaluate("(url) => location.assign(url)", urljoin(f"{self.url}app/", address))

    def back(self):
        self.tab.evaluate("history.back()")

    def touch_at(self, spot, after_ms=0):
        self.pause(after_ms)
        self.tab.touchscreen.tap(*spot)
        return spot

    @contextmanager
    def next_page(self):
        self.page.evaluate("window.isLeft = true")
        yield
        self.page.wait_for_function("() => !window.isLeft && document.readyState == 'complete'")

    def follow(self, link):
        """A link on the page, or in its menu."""
        wanted = self.page.locator("a").filter(has_text=link).first
        self.pause()
        if not wanted.is_visible():
            self.page.get_by_role("button", name="Menu").tap()
            self.pause()
        with self.next_page():
            wanted.tap()

    def start_game(self, title, names):
        self.follow(title)
        for seat, name in enumerate(names, 1):
            self.page.get_by_label(f"Player {seat}", exact=True).fill(name)
        self.send_form()

    def import_file(self, path):
        self.page.set_input_files("#file", path)
        self.send_form()

    def send_form(self):
        with self.next_page():
            self.page.locator(".dock button").tap()

    def fetch(self, path):
        """Text from the app. `path` follows the address of the table that is open."""
        read = "async (path) => (await fetch(document.body.dataset.table + path)).text()"
        return self.page.evaluate(read, path)

    def moves(self):
        return self.fetch("/record.txt").partition("\n\n")[2].splitlines()

    def processes(self):
        """This browser's own, from among those that this process started."""
        mark = f"--user-data-dir={self._profile}"
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if mark in process.cmdline():
                    return [process, *process.children(recursive=True)]
        raise AssertionError("The browser is not running.")

    def restart(self):
        self.close()
        self._switch_on()
        return self.open()

    def close(self):
        with suppress(Error):
            self.context.close()
        assert self.faults == []
