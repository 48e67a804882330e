"""The pocket edition, built by its command and installed in Chromium and in WebKit."""

import os
import random
import re
import shutil
import threading
from contextlib import closing, suppress
from itertools import product

import psutil
import pytest
from filelock import FileLock
from playwright.sync_api import Error, expect

from companion.formats.record import write_record
from companion.storage.migrations import MIGRATIONS
from tests.support.browser.fingers import play_by_taps
from tests.support.browser.pocket import FOLDER, ROOT, PocketPhone, StaticHost, build_site
from tests.support.play.games import RECORDS, game, sample

pytestmark = [pytest.mark.slow, pytest.mark.thorough]

KILLS = int(os.environ.get("POCKET_KILLS", 4))
BASKETS = ("love", "joy", "peace", "love", "joy", "patience")
A_FRUIT = "1 love"


@pytest.fixture(scope="session")
def site(browser, tmp_path_factory, worker_id):
    """Built once, for all the workers."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "pocket-site"
    with FileLock(folder.with_suffix(".lock")):
        return folder if folder.exists() else build_site(folder)


@pytest.fixture
def host(site):
    with closing(StaticHost(site)) as host:
        yield host
    assert [path for path in host.asked if not path.startswith(FOLDER)] == []


@pytest.fixture
def new_phone(browser, host, tmp_path):
    with closing(PocketPhone(browser.browser_type, tmp_path / "profile", host.url)) as phone:
        yield phone


@pytest.fixture
def pocket(new_phone, host):
    """Installed, and with no network."""
    new_phone.open()
    host.close()
    return new_phone


@pytest.fixture
def playing(pocket):
    start_fruity(pocket)
    return pocket


def start_fruity(pocket):
    pocket.start_game("Fruity", ["Ana", "Ben"])
    pocket.tap(*BASKETS)


def test_installed_once_it_plays_offline_and_keeps_its_games(playing, site):
    assert sum(path.stat().st_size for path in site.rglob("*.*")) <= 10_000_000
    playing.tap("1 love", "1 joy")
    playing.restart()
    playing.tap("1 peace")
    playing.sees("Ana filled the basket!", "body")
    assert playing.moves()[2:] == ["1 lay love", "1 lay joy", "1 lay peace"]


def test_each_game_is_played_to_its_scoreboard_and_found_after_a_restart(pocket, tmp_path):
    records = {
        "furruits-two-players": "Ana wins!",
        "fruity-baskets": "Mia finished first!",
        "guju-guju-cards": "Ana wins!",
    }
    for number, (name, headline) in enumerate(records.items()):
        (beginning := tmp_path / f"{name}.txt").write_text(setup_of(name))
        if number:
            pocket.go_to("")
        pocket.follow("Import a record")
        pocket.import_file(beginning)
        pocket.follow("Open the table")
        play_by_taps([pocket], sample(name))
        pocket.sees(headline)
        records[name] = (headline, pocket.page.url)
    pocket.restart()
    for name, (headline, url) in records.items():
        pocket.go_to(url)
        pocket.sees(headline)
        assert pocket.moves() == sample(name).lines


def setup_of(record):
    return (RECORDS / f"{record}.txt").read_text().partition("\n\n")[0]


def test_a_killed_browser_loses_nothing_that_showed_as_saved(playing):
    """The kill comes from another thread, at any moment of a brisk run of taps."""
    chance, shown = random.Random(0), playing.version
    for _ in range(KILLS):
        killer = threading.Timer(chance.uniform(0.1, 1), kill, [playing.processes()])
        killer.start()
        with suppress(Error):
            while True:
                playing.tap("take back" if playing.key("take back").count() else A_FRUIT)
                shown = playing.version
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


def test_the_last_board_takes_taps_while_python_starts(playing):
    playing.tap("1 love")
    playing.until_the_board_is_kept()
    playing.tab.add_init_script(
        """const post = Worker.prototype.postMessage;
        const held = [];
        Worker.prototype.postMessage = function (...given) { held.push([this, given]) };
        window.letPythonStart = () => {
            Worker.prototype.postMessage = post;
            for (const [worker, given] of held) worker.postMessage(...given);
        };"""
    )
    playing.reload()
    playing.sees("Ana laid Love.")
    playing.touch("1 joy", after_ms=60_000)
    playing.sees("On its way")
    playing.tab.evaluate("letPythonStart()")
    playing.settle()
    assert playing.moves()[2:] == ["1 lay love", "1 lay joy"]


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


def test_back_and_reload(playing):
    playing.tap("log")
    playing.sees("Log, newest first")
    playing.reload()
    playing.sees("Log, newest first")
    playing.back()
    expect(playing.key(A_FRUIT)).to_be_visible()
    playing.follow("This table")
    playing.reload()
    playing.sees("This table", "main h1")
    playing.back()
    expect(playing.key(A_FRUIT)).to_be_visible()


def test_the_screen_stays_on_during_play(pocket, host):
    pocket.context.grant_permissions(["screen-wake-lock"], origin=host.origin)
    pocket.tab.add_init_script(
        """const request = navigator.wakeLock.request.bind(navigator.wakeLock);
        navigator.wakeLock.request = async (type) => (window.lock = await request(type));"""
    )
    start_fruity(pocket)
    pocket.page.wait_for_function("() => window.lock && !lock.released")


def test_a_form_that_comes_back_shows_its_fault(playing):
    playing.go_to(f"{playing.page.url}/past-result/furruits")
    playing.page.fill("#date", "2026-03-14")
    playing.page.fill("[name=name2]", "Cy")
    for seat, column in product(range(3), repeat=2):
        playing.page.fill(f"[name=cell{seat}-{column}]", "" if seat == column == 2 else "7")
    playing.send_form()
    expect(playing.page.locator("[name=cell2-2]")).to_be_focused()
    error, button = (playing.page.locator(each).bounding_box() for each in (".error", ".dock"))
    assert error["y"] + error["height"] <= button["y"]


def test_a_stopped_service_worker_goes_unnoticed(playing):
    devtools = playing.context.new_cdp_session(playing.tab)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    playing.tap("1 love")
    assert playing.moves()[-1] == "1 lay love"


def test_a_second_tab_says_so_and_takes_over_when_the_first_is_closed(playing):
    first, second = playing.tab, playing.context.new_page()
    second.goto(playing.page.url)
    expect(second.get_by_text("open in another tab")).to_be_visible()
    first.bring_to_front()
    playing.tap("1 love")
    first.close()
    playing.tab = second
    playing.shows_the_app().tap("1 joy")
    assert playing.moves()[2:] == ["1 lay love", "1 lay joy"]


def test_a_new_version_takes_over_at_the_next_start_and_migrates(new_phone, host, tmp_path):
    newer = tmp_path / "newer"
    for folder in ("companion", "templates"):
        shutil.copytree(ROOT / folder, newer / folder)
    with (newer / "companion/storage/migrations.py").open("a") as file:
        file.write("MIGRATIONS[max(MIGRATIONS) + 1] = \"UPDATE tables SET name = 'Migrated'\"")
    start_fruity(new_phone.open())
    host.site, host.asked[:] = build_site(tmp_path / "site", newer), []

    new_phone.reload()
    new_phone.until("async () => Boolean((await navigator.serviceWorker.ready).waiting)")
    # Of the large files, only the app has changed.
    sizes = [(host.site / path.removeprefix(FOLDER)).stat().st_size for path in host.asked]
    assert sum(sizes) < 2_000_000
    host.close()
    new_phone.tap("1 love")
    assert "Migrated" not in new_phone.fetch("/settings")

    new_phone.tab.reload()
    new_phone.shows_the_app().tap("1 joy")
    assert "Migrated" in new_phone.fetch("/settings")
    assert new_phone.moves()[2:] == ["1 lay love", "1 lay joy"]
    assert len(new_phone.tab.evaluate("caches.keys()")) == 1
    assert f"companion.v{max(MIGRATIONS)}.db" in new_phone.stored_files()


def test_a_history_goes_to_a_laptop_and_back(pocket, server, phone, tmp_path):
    pocket.follow("Import a record")
    pocket.import_file(RECORDS / "furruits-two-players.txt")
    pocket.follow("History and standings")
    with pocket.tab.expect_download() as download:
        pocket.page.get_by_text("The whole history").tap()
    download.value.save_as(file := tmp_path / "history.txt")

    table = server.table(sample("guju-guju-cards"))
    laptop = phone(f"{table}/import")
    laptop.page.set_input_files("#file", file)
    laptop.page.locator(".dock button").tap()
    laptop.sees("1 game was added.", "main")

    file.write_text(server.get(f"{table}/history.txt"))
    pocket.go_to(re.sub("/history$", "/import", pocket.page.url))
    pocket.import_file(file)
    pocket.sees("1 game was added.", "main")
    pocket.sees("1 game was in the history already.", "main")


def test_a_damaged_download_is_refused_and_can_be_tried_again(new_phone, host, site, tmp_path):
    host.site = shutil.copytree(site, tmp_path / "damaged")
    *_, other, largest = sorted(host.site.glob("files/*"), key=lambda path: path.stat().st_size)
    shutil.copy(other, largest)
    new_phone.tab.goto(host.url)
    new_phone.is_in_state("not-downloaded")
    host.site = site
    new_phone.tab.get_by_role("button", name="Try again").tap()
    new_phone.shows_the_app().sees("What are we playing?", "main")


@pytest.mark.parametrize("lacking", ["DecompressionStream", "Navigator.prototype.serviceWorker"])
def test_an_old_browser_gets_one_sentence(new_phone, host, lacking):
    new_phone.tab.add_init_script(f"delete globalThis.{lacking}")
    new_phone.tab.goto(host.url)
    said = new_phone.tab.locator("main :is(p, button, progress):visible")
    expect(said).to_have_text([re.compile("This browser is too old")])
    assert [path for path in host.asked if "service" in path] == []


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
def test_in_webkit(iphone, host, tmp_path):
    iphone.driver.get(host.url)
    iphone.enter_pocket()
    host.close()
    baskets = "1 basket love joy peace; 2 basket love joy patience"
    (record := tmp_path / "record.txt").write_text(
        write_record(game("fruity", baskets, options="end=first"))
    )
    iphone.press('a[href$="/import"]')
    iphone.find("#file").send_keys(str(record))
    iphone.press(".dock button")
    iphone.sees("1 game was added.")
    iphone.press("main .btn.main")
    iphone.tap("1 love", "1 joy", "log")
    iphone.sees("Log, newest first")
    iphone.driver.execute_script("history.back()")
    iphone.find("#play")
    iphone.driver.refresh()
    iphone.enter_pocket()
    iphone.tap("1 peace")
    iphone.sees("Ana finished first!")


def test_it_says_when_games_may_be_cleared_and_shares_a_copy(playing):
    def shown_after(script):
        playing.context.add_init_script(script)
        playing.reload()
        playing.go_to("keep")
        return playing.page.locator(".lead:visible")

    playing.follow("Keep your games")
    playing.sees("may clear them if the phone runs short of room", "main")
    with playing.tab.expect_download() as download:
        playing.page.get_by_text("Ana and Ben").tap()
    history = download.value.path().read_text()
    assert "2 basket love joy patience" in history

    granted = """navigator.storage.persist = async () => true;
        navigator.canShare = () => true;
        navigator.share = async ({ files: [file] }) => {
            window.shared = [file.name, file.type, await file.text()];
        }"""
    expect(shown_after(granted)).to_contain_text("keeps them until you clear")
    playing.page.get_by_text("Ana and Ben").tap()
    shared = playing.page.wait_for_function("() => window.shared").json_value()
    assert shared == ["companion-history.txt", "text/plain", history]

    expect(shown_after("navigator.standalone = false")).to_contain_text("after seven days")
    expect(playing.page.get_by_text("it starts with no games")).to_be_visible()
    expect(shown_after("navigator.standalone = true")).to_contain_text("keeps them")
    expect(playing.page.locator("#home-screen")).to_have_count(0)
