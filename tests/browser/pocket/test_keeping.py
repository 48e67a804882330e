"""Keeping the games safe, and passing Companion on."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.slow, pytest.mark.thorough]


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
    assert re.fullmatch(r"companion-history-\d{4}-\d\d-\d\d\.txt", shared[0])
    assert shared[1:] == ["text/plain", history]

    expect(shown_after("navigator.standalone = false")).to_contain_text("after seven days")
    expect(playing.page.get_by_text("it starts with no games")).to_be_visible()
    expect(shown_after("navigator.standalone = true")).to_contain_text("keeps them")
    expect(playing.page.locator("#home-screen")).to_be_hidden()


def test_a_result_offers_a_copy_in_one_tap_unless_the_browser_keeps_the_games(playing):
    offer = playing.page.get_by_text("Save a copy of your games")
    playing.finish_fruity()
    playing.pause()
    with playing.tab.expect_download() as download:
        offer.tap()
    assert "2 lay patience" in download.value.path().read_text()

    playing.context.add_init_script("navigator.storage.persisted = async () => true")
    playing.reload()
    expect(playing.page.locator("html")).to_have_attribute("data-keeping", "kept")
    expect(playing.page.get_by_text("Save a copy of your games")).to_be_hidden()


def test_its_qr_code_is_of_its_own_address(pocket, host):
    pocket.tab.emulate_media(color_scheme="dark")
    pocket.follow("Give Companion to a friend")
    assert pocket.scan() == host.url
