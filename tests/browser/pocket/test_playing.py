"""Play in the pocket edition, offline, and where a start leads."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.fingers import play_by_taps
from tests.support.play.games import RECORDS, sample

pytestmark = [pytest.mark.slow, pytest.mark.thorough]


def test_installed_once_it_plays_offline_and_keeps_its_games(playing, site):
    assert sum(path.stat().st_size for path in site.rglob("*.*")) <= 10_000_000
    playing.tap("1 love", "1 joy")
    playing.restart().hold_timeouts(from_ms=3000)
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
        pocket.import_file(beginning, as_new_table=number > 0)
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


def test_back_and_reload(playing):
    playing.tap("log")
    playing.sees("Log, newest first")
    playing.reload()
    playing.sees("Log, newest first")
    playing.back()
    expect(playing.key("1 love")).to_be_visible()
    playing.follow("This table")
    playing.reload()
    playing.sees("This table", "main h1")
    playing.back()
    expect(playing.key("1 love")).to_be_visible()


def test_the_screen_stays_on_during_play(pocket, host):
    pocket.context.grant_permissions(["screen-wake-lock"], origin=host.origin)
    pocket.tab.add_init_script(
        """const request = navigator.wakeLock.request.bind(navigator.wakeLock);
        navigator.wakeLock.request = async (type) => (window.lock = await request(type));"""
    )
    pocket.start_fruity()
    pocket.page.wait_for_function("() => window.lock && !lock.released")


def test_a_stopped_service_worker_goes_unnoticed(playing):
    devtools = playing.context.new_cdp_session(playing.tab)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    playing.tap("1 love")
    assert playing.moves()[-1] == "1 lay love"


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
    laptop.sees("1 new game", "main")
    laptop.page.locator(".dock button").tap()
    laptop.sees("Imported", "main")

    file.write_text(server.get(f"{table}/history.txt"))
    pocket.go_to(re.sub("/history$", "/import", pocket.page.url))
    pocket.import_file(file)
    pocket.sees("1 new game", "main")
    pocket.sees("1 game is here already", "main")


def test_a_start_leads_to_the_game_in_play_and_not_to_a_sample_or_a_deleted_table(playing):
    table = playing.page.url
    playing.tap("1 love")
    playing.go_to("")
    playing.page.get_by_role("button", name="Try a sample game").tap()
    playing.pause()
    with playing.next_page():
        playing.page.get_by_role("button", name="Furruits sample").tap()
    playing.sees("Sample game", "header")
    playing.until_the_board_is_kept()
    playing.restart().sees("Ana laid Love.")

    playing.go_to(f"{table}/delete")
    with playing.next_page():
        playing.page.locator("form button.main").tap()
    playing.restart().sees("What are we playing?", "main")


def test_a_second_tab_waits_until_it_is_told_to_play_here(playing):
    first, second = playing.tab, playing.context.new_page()
    second.goto(playing.page.url)
    expect(second.get_by_text("open in another tab")).to_be_visible()
    playing.reload()
    playing.tap("1 love")

    playing.tab = second
    playing.press("Play here")
    playing.shows_the_app().tap("1 joy")
    expect(first.get_by_text("open in another tab")).to_be_visible()

    second.close()
    playing.tab = first
    playing.press("Play here")
    assert playing.shows_the_app().moves()[2:] == ["1 lay love", "1 lay joy"]


def test_nothing_lies_under_the_home_indicator_or_the_notch(playing):
    insets = {"insets": {"bottom": 34, "left": 20, "right": 20}}
    playing.context.new_cdp_session(playing.tab).send("Emulation.setSafeAreaInsetsOverride", insets)
    playing.reload()
    # Without this, an iPhone reports no insets.
    assert "viewport-fit=cover" in playing.tab.get_attribute("meta[name=viewport]", "content")
    undo = playing.key("undo").bounding_box()
    assert 34 <= 640 - undo["y"] - undo["height"] < 2 * 34
    assert 20 <= 360 - undo["x"] - undo["width"] < 2 * 20
