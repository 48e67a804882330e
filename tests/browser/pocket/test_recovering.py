"""When Python does not start or stops answering, there is a way on, and a way to the games."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from companion.cli import main
from companion.platform.network import Address
from companion.storage.database import Database
from companion.tables.store import Tables
from companion.web.app import create_app

pytestmark = [pytest.mark.slow, pytest.mark.thorough]

NO_MEMORY = 'WebAssembly.instantiateStreaming = async () => { throw RangeError("Out of memory") }'


def take_the_published_version(phone, host):
    host.is_online = True
    phone.tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.until_true("async () => Boolean((await navigator.serviceWorker.ready).waiting)")
    phone.tab.reload()


def test_a_version_that_cannot_start_gives_up_its_games_and_gives_way_to_a_mended_one(
    playing, host, site, publish, tmp_path
):
    playing.tap("1 love", "1 joy")
    path, history = playing.page.url.partition("/app")[2], playing.fetch("/history.txt")
    publish(NO_MEMORY)
    take_the_published_version(playing, host)
    playing.says("Companion has stopped")
    assert "Out of memory" in playing.tab.text_content("details")

    with playing.tab.expect_download() as download:
        playing.press("Save your games to a file")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert main(["restore", str(file), "--data", str(tmp_path / "laptop")]) == 0
    with closing(Tables(Database(tmp_path / "laptop"))) as tables:
        assert (
            create_app(tables, Address()).test_client().get(f"{path}/history.txt").text == history
        )

    host.site = site
    playing.press("Try again")
    playing.shows_the_app().tap("1 peace")
    assert playing.moves()[2:] == ["1 lay love", "1 lay joy", "1 lay peace"]


def test_a_worker_that_cannot_even_load_gives_way_too(new_phone, host, site, publish):
    publish("throw Error('Broken')")
    new_phone.tab.goto(host.url)
    new_phone.says("Companion has stopped")
    new_phone.press("Save your games to a file")
    new_phone.says("No games could be read")
    host.site = site
    new_phone.press("Try again")
    new_phone.shows_the_app().sees("What are we playing?", "main")
    new_phone.faults.clear()


def test_games_that_cannot_be_opened_are_left_as_they_are_and_explained_in_plain_words(playing):
    playing.until_the_board_is_kept()
    playing.tab.evaluate(
        """async () => {
            const done = (request) => new Promise((then) => (request.onsuccess = then));
            const [{ name }] = await indexedDB.databases();
            const database = (await done(indexedDB.open(name))).target.result;
            const blocks = database.transaction("blocks", "readwrite").objectStore("blocks");
            blocks.put({ file: "companion.db", index: 0, bytes: new Uint8Array(4096).fill(7) });
            await done(blocks.delete(["companion.db-wal", 0]));
        }"""
    )
    files = playing.stored_files()
    playing.tab.reload()
    playing.says("cannot open the games on this phone")
    shown = playing.tab.inner_text("main")
    assert "Save your games to a file" in shown and "Error" not in shown and "--data" not in shown
    assert playing.stored_files() == files


def test_a_start_whose_first_page_never_comes_offers_a_way_out(playing):
    playing.reload_hurried(
        "navigator.serviceWorker.onmessage = (e) => e.stopImmediatePropagation()"
    )
    playing.says("This is taking longer than usual")
    playing.press("Try again")
    playing.shows_the_app().tap("1 love")
    assert playing.moves()[2:] == ["1 lay love"]


def test_a_long_silence_offers_a_way_out_and_the_page_still_comes(playing):
    """The wait is longer than the service worker is left waiting for a page."""
    playing.until_the_board_is_kept()
    playing.hurry_long_waits()
    playing.tab.evaluate(
        """() => {
            const post = Worker.prototype.postMessage;
            window.held = [];
            Worker.prototype.postMessage = function (...given) { held.push([this, given]) };
            window.letPythonAnswer = () => {
                Worker.prototype.postMessage = post;
                for (const [worker, given] of held) worker.postMessage(...given);
            };
        }"""
    )
    loads = []
    playing.tab.on("framenavigated", loads.append)
    playing.page.evaluate("location.assign(`${document.body.dataset.table}/settings`)")
    playing.says("This is taking longer than usual")
    expect(playing.tab.get_by_role("button", name="Try again")).to_be_visible()
    assert loads and playing.tab.evaluate("held.length") == 1
    playing.tab.evaluate("letPythonAnswer()")
    playing.shows_the_app().sees("This table", "main h1")
