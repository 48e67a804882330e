"""A phone with the pocket edition, which keeps its storage when restarted."""

from contextlib import contextmanager, suppress
from functools import partial
from urllib.parse import urljoin

import psutil
from playwright.sync_api import Error, expect

from tests.support.browser.phone import SIZE, Phone, launch_options
from tests.support.browser.seating import add_players

BASKETS = ("love", "joy", "peace", "love", "joy", "patience")
_HURRIED = """const set = setTimeout;
    window.setTimeout = (action, ms) => set(action, ms >= 20_000 ? ms / 20 : ms);"""

# The browser fetches these when it likes, which can put off a new version until the app's frame
# loads. With a debugger attached, Chromium then stops the old version with that request in hand.
_NO_ICONS = """new MutationObserver(() => {
    for (const link of document.querySelectorAll("link[rel*=icon], link[rel=manifest]"))
        if (link.href != "data:,") link.href = "data:,";
}).observe(document, {childList: true, subtree: true});"""


def processes_of(profile):
    """That browser's, from among those that this process started. Its main one is first."""
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if f"--user-data-dir={profile}" in process.cmdline():
                return [process, *process.children(recursive=True)]
    raise AssertionError("The browser is not running.")


class PocketPhone(Phone):
    """`tab` is the outer page, and `page` the app's frame in it."""

    def __init__(self, browser_type, profile, url, **settings):
        self._profile, self.url = profile, url
        options = launch_options() | SIZE | settings
        self._launch = partial(browser_type.launch_persistent_context, profile, **options)
        self._begin(self._launch())

    def _begin(self, context):
        context.add_init_script(f"if (self == top) {_NO_ICONS}")
        super()._begin(context)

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

    def says(self, words):
        """In the outer page."""
        expect(self.tab.get_by_text(words)).to_be_visible()

    def press(self, button):
        """In the outer page."""
        self.tab.get_by_role("button", name=button).tap()

    def hurry_long_waits(self):
        """In the outer page, until it is reloaded: those of 20 s or more end 20 times as soon."""
        self.tab.evaluate(f"() => {{ {_HURRIED} }}")

    def reload_hurried(self, script):
        """This once, the outer page's long waits are hurried, and it runs `script` first."""
        once = f"sessionStorage.wasHurried = true; {_HURRIED} {script}"
        self.tab.add_init_script(f"if (self == top && !sessionStorage.wasHurried) {{ {once} }}")
        self.tab.reload()

    def in_the_worker(self, script):
        [worker] = self.tab.workers
        return worker.evaluate(f"async () => {{ {script} }}")

    def until_true(self, condition):
        """Playwright's own waiting does not await what the outer page's `condition` gives."""
        self.until(lambda: self.tab.evaluate(condition), f"Never: {condition}")

    def until_the_board_is_kept(self):
        self.until_true("async () => Boolean(await caches.match('board'))")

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
        self.type_names(names)
        self.send_form()

    def type_names(self, names):
        add_players(self.page, *names)

    def start_fruity(self):
        """Ana needs love, joy and peace, and Ben love, joy and patience."""
        self.start_game("Fruity", ["Ana", "Ben"])
        self.tap(*BASKETS)
        return self

    def finish_fruity(self):
        self.tap("1 love", "1 joy", "1 peace", "2 love", "2 joy", "2 patience")
        self.sees("Ana finished first!")

    def import_file(self, path, as_new_table=False):
        """It goes into the phone's table, if there is one and no new one is asked for."""
        self.page.set_input_files("#file", path)
        self.send_form()
        self.sees("Into ", "main")
        if as_new_table:
            self.page.get_by_role("button", name="Into this table").tap()
            self.follow("A new table")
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
        return processes_of(self._profile)

    def restart(self):
        self.close()
        self._begin(self._launch())
        return self.open()

    def close(self):
        with suppress(Error):
            self.context.close()
        assert self.faults == []
