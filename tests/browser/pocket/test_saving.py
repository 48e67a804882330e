"""What shows as saved is saved, whatever happens to the browser or its storage."""

import gzip
import json
import os
import random
import threading
from contextlib import suppress

import psutil
import pytest
from playwright.sync_api import Error, expect

from tests.support.browser.static_host import ROOT
from tests.support.play.games import RECORDS

pytestmark = [pytest.mark.slow, pytest.mark.thorough]

KILLS = int(os.environ.get("POCKET_KILLS", 4))
A_FRUIT = "1 love"
RELEASED = ROOT / "tests/storage/released/11/pocket-indexeddb.json.gz"


def test_a_killed_browser_loses_nothing_that_showed_as_saved(playing):
    """The kill comes from another thread, at any moment of a brisk run of taps."""

    def tap():
        playing.tap("take back" if playing.key("take back").count() else A_FRUIT)
        return playing.version

    chance = random.Random(0)
    for _ in range(KILLS):
        # So that there is something to lose, however few taps a slow computer fits in.
        for _ in range(3):
            shown = tap()
        killer = threading.Timer(chance.uniform(0.1, 1), kill, [playing.processes()])
        killer.start()
        with suppress(Error):
            while True:
                shown = tap()
        killer.join()
        playing.restart()
        # By way of the front page, so that no tap that was left waiting can fill a gap.
        playing.go_to("")
        playing.follow("Carry on")
        playing.settle()
        moves = playing.moves()[2:]
        # The game's start and two baskets come first. One more tap may have been on its way.
        assert shown <= 3 + len(moves) <= shown + 1
        assert moves == [("1 lay love", "1 unlay love")[n % 2] for n in range(len(moves))]
        playing.reaches(shown := 3 + len(moves))
    assert shown > 3 + KILLS


def kill(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def test_no_answer_leaves_before_its_transaction_is_complete(playing):
    before = playing.version
    # While this one is kept busy, no other can write.
    playing.tab.evaluate(
        """async () => {
            const [{ name }] = await indexedDB.databases();
            const { target } = await new Promise((open) => (indexedDB.open(name).onsuccess = open));
            const store = target.result.transaction("blocks", "readwrite").objectStore("blocks");
            const keepBusy = () => window.isFree || (store.count().onsuccess = keepBusy);
            keepBusy();
        }"""
    )
    playing.touch(A_FRUIT, after_ms=60_000)
    playing.tab.wait_for_timeout(1000)
    assert playing.version == before
    playing.tab.evaluate("window.isFree = true")
    playing.reaches(before + 1)


def test_full_storage_refuses_the_tap_and_loses_nothing(playing, host):
    playing.tap("1 love")
    # Or Chromium would go on using the room that it found at the last write.
    playing.restart()
    devtools = playing.context.new_cdp_session(playing.tab)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 1})
    saved = playing.moves()
    playing.tap("1 joy")
    playing.is_listed("This phone has no room left.")
    assert playing.moves() == saved
    playing.reload()
    assert playing.moves() == saved
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin})
    playing.answer("Enter")
    playing.restart()
    assert playing.moves() == [*saved, "1 lay joy"]


def test_on_a_full_phone_games_can_still_be_deleted_and_erased(playing, host):
    table = playing.page.url
    playing.go_to("new/furruits")
    playing.type_names(["Cy", "Di"])
    playing.send_form()
    old_table = playing.page.url
    playing.until_true("async () => Boolean(await caches.match('spare'))")
    playing.restart()
    devtools = playing.context.new_cdp_session(playing.tab)
    used = devtools.send("Storage.getUsageAndQuota", {"origin": host.origin})["usage"]
    # Less than is used, since the browser's count of that is rough.
    quota = used - 2_000_000
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": quota})

    playing.go_to(f"{old_table}/delete")
    with playing.next_page():
        playing.page.locator("form button.main").tap()
    playing.follow("Recently deleted")
    playing.sees("Cy and Di", "main")
    playing.follow("Erase")
    with playing.next_page():
        playing.page.get_by_role("button", name="Yes, erase for good").tap()

    playing.restart().go_to("deleted")
    expect(playing.page.locator("main")).not_to_contain_text("Cy and Di")
    playing.go_to(table)
    assert len(playing.moves()) == 2


def test_on_a_full_phone_a_form_stays_as_it_was_typed(pocket, host):
    pocket.restart()
    devtools = pocket.context.new_cdp_session(pocket.tab)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 1})
    pocket.follow("Fruity")
    pocket.type_names(["Ana", "Zoë"])
    pocket.page.locator(".dock button").tap()
    pocket.says("This phone has no room left")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin})
    pocket.press("Back")
    pocket.send_form()
    assert "player: Ana\nplayer: Zoë" in pocket.fetch("/record.txt")


def test_on_a_full_phone_an_import_never_says_that_it_was_stored(pocket, host):
    pocket.restart()
    devtools = pocket.context.new_cdp_session(pocket.tab)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 1})
    pocket.follow("Import a record")
    pocket.page.set_input_files("#file", RECORDS / "furruits-two-players.txt")
    pocket.send_form()
    pocket.page.locator(".dock button").tap()
    pocket.says("This phone has no room left")
    pocket.press("Back")
    pocket.send_form()
    pocket.sees("Choose the file again", "main")


def test_a_passing_storage_error_goes_unnoticed(playing):
    """As when iOS suspends the page: a lost connection, an abort, and a commit told as an abort."""
    playing.in_the_worker(
        """const { transaction } = IDBDatabase.prototype;
        self.mishaps = [
            () => { throw new DOMException("Connection lost", "UnknownError") },
            (begun) => queueMicrotask(() => begun.abort()),
            (begun) => begun.addEventListener("complete", () => begun.onabort()),
        ];
        IDBDatabase.prototype.transaction = function (...given) {
            const begun = transaction.apply(this, given);
            mishaps.shift()?.(begun);
            return begun;
        };"""
    )
    playing.tap("1 love")
    playing.sees("Ana laid Love.")
    assert playing.in_the_worker("return mishaps.length") == 0
    assert playing.restart().moves()[2:] == ["1 lay love"]


def test_storage_that_stays_lost_stops_it_and_the_tap_counts_after_trying_again(playing):
    playing.in_the_worker(
        'indexedDB.open = () => { throw new DOMException("Connection lost", "UnknownError") }'
    )
    playing.touch("1 love", after_ms=60_000)
    playing.says("Companion has stopped")
    playing.press("Try again")
    playing.shows_the_app().sees("Ana laid Love.")
    assert playing.moves()[2:] == ["1 lay love"]


def test_what_the_last_release_stored_in_the_browser_opens_whole(new_phone, host):
    stored = json.loads(gzip.decompress(RELEASED.read_bytes()))
    new_phone.tab.goto(f"{host.url}icon.svg")
    new_phone.tab.evaluate(
        """async ({ name, version, listing, blocks }) => {
            const opening = indexedDB.open(name, version);
            opening.onupgradeneeded = ({ target: { result: database } }) => {
                database.createObjectStore("listings").put(listing, "files");
                const store = database.createObjectStore("blocks", { keyPath: ["file", "index"] });
                for (const { bytes, ...place } of blocks) {
                    const content = Uint8Array.from(atob(bytes), (each) => each.charCodeAt(0));
                    store.put({ ...place, bytes: content });
                }
            };
            await new Promise((opened) => (opening.onsuccess = opened));
        }""",
        stored,
    )
    new_phone.open().sees("Ana laid Love.")
    assert new_phone.page.url.endswith(stored["path"])
    lines = iter(new_phone.fetch("/history.txt").splitlines())
    assert [line for line in stored["history"].splitlines() if line not in lines] == []
    new_phone.tap("1 joy")
    assert new_phone.restart().moves()[2:] == ["1 lay love", "1 lay joy"]
