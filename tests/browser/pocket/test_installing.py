"""The first download, new versions, and browsers that cannot run it."""

import re
import shutil
import time

import pytest
from playwright.sync_api import expect

from companion.storage.migrations import MIGRATIONS
from tests.support.browser.static_host import FOLDER, ROOT, build_site

pytestmark = [pytest.mark.slow, pytest.mark.thorough]


def test_a_damaged_download_is_refused_and_can_be_tried_again(new_phone, host, site, tmp_path):
    host.site = shutil.copytree(site, tmp_path / "damaged")
    *_, other, largest = sorted(host.site.glob("files/*"), key=lambda path: path.stat().st_size)
    shutil.copy(other, largest)
    new_phone.tab.goto(host.url)
    new_phone.is_in_state("not-downloaded")
    host.site = site
    new_phone.press("Try again")
    new_phone.shows_the_app().sees("What are we playing?", "main")


def test_a_silent_download_can_be_tried_again_even_offline(new_phone, host, site):
    host.silent_for = max(site.glob("files/*"), key=lambda path: path.stat().st_size).name
    new_phone.tab.goto(host.url)
    silent = f"{FOLDER}files/{host.silent_for}"
    new_phone.until(lambda: silent in host.asked, "The largest file was never asked for.")
    silent_since = time.monotonic()
    new_phone.says("The download stopped")
    assert time.monotonic() - silent_since < 20

    host.is_online, host.silent_for, host.asked[:] = False, None, []
    new_phone.press("Try again")
    new_phone.says("The download stopped")
    assert host.asked
    host.is_online = True
    new_phone.press("Try again")
    new_phone.shows_the_app().sees("What are we playing?", "main")


def test_a_new_version_takes_over_at_the_next_start_and_migrates(new_phone, host, tmp_path):
    newer = tmp_path / "newer"
    for folder in ("companion", "templates"):
        shutil.copytree(ROOT / folder, newer / folder)
    with (newer / "companion/storage/migrations.py").open("a") as file:
        file.write("MIGRATIONS[max(MIGRATIONS) + 1] = \"UPDATE tables SET name = 'Migrated'\"")
    new_phone.open().start_fruity()
    host.site, host.asked[:] = build_site(tmp_path / "site", newer), []

    new_phone.reload()
    new_phone.until_true("async () => Boolean((await navigator.serviceWorker.ready).waiting)")
    # Of the large files, only the app has changed.
    sizes = [(host.site / path.removeprefix(FOLDER)).stat().st_size for path in host.asked]
    assert sum(sizes) < 2_000_000
    host.is_online = False
    new_phone.tap("1 love")
    assert "Migrated" not in new_phone.fetch("/settings")

    new_phone.tab.reload()
    new_phone.shows_the_app().tap("1 joy")
    assert "Migrated" in new_phone.fetch("/settings")
    assert new_phone.moves()[2:] == ["1 lay love", "1 lay joy"]
    assert len(new_phone.tab.evaluate("caches.keys()")) == 1
    assert f"companion.v{max(MIGRATIONS)}.db" in new_phone.stored_files()


def test_a_new_version_is_offered_between_games_and_starts_at_a_tap(playing, host, publish):
    offer = playing.page.get_by_text("A new version is ready")
    playing.go_to("")
    expect(offer).to_be_hidden()
    publish("self.isNewer = true")
    host.is_online = True
    playing.tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(offer).to_be_visible()
    playing.follow("Carry on")
    expect(offer).to_be_hidden()
    playing.finish_fruity()
    before = playing.tab.get_attribute("body", "data-version")
    offer.tap()
    expect(playing.tab.locator("body")).not_to_have_attribute("data-version", before)
    playing.shows_the_app().sees("Ana finished first!")
    assert playing.in_the_worker("return self.isNewer")


@pytest.mark.parametrize(
    "ageing",
    [
        "delete globalThis.DecompressionStream",
        "delete Navigator.prototype.serviceWorker",
        "delete IDBTransaction.prototype.durability",
        "CSS.supports = () => false",
        "FormData = class extends FormData { constructor(form) { super(form) } }",
    ],
    ids=["safari-16.3", "no-service-worker", "firefox-125", "firefox-120", "chrome-111"],
)
def test_an_old_browser_gets_one_sentence(browser, host, ageing):
    with browser.new_page() as tab:
        tab.add_init_script(ageing)
        tab.goto(host.url)
        said = tab.locator("main :is(p, button, progress):visible")
        expect(said).to_have_text([re.compile("This browser is too old")])
    assert [path for path in host.asked if "service" in path] == []


def test_an_iphones_tab_leads_to_the_home_screen_before_it_downloads(new_phone, host):
    new_phone.tab.add_init_script("navigator.standalone = false")
    new_phone.tab.goto(host.url)
    new_phone.says("then Add to Home Screen")
    assert [path for path in host.asked if "service" in path] == []
    new_phone.press("Play in this tab anyway")
    new_phone.shows_the_app().sees("This browser may clear your games", "main")
