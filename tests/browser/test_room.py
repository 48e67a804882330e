"""A club: its room screen, its history and its people."""

import io
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser.seating import add_players
from tests.support.play.games import game

TABLES = ["Window", "Corner", "Door", "Garden", "Piano", "Sofa"]


@pytest.fixture
def server(own_server):
    """The room shows every table."""
    return own_server


@pytest.mark.slow
@pytest.mark.thorough
def test_an_evening_of_six_tables(server, phone):
    laptop = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False}
    host, tv, guest = phone(**laptop), phone(**laptop), phone()
    host.open(server.url + server.host_path)
    tv.open(server.url + host.page.get_by_role("link", name="Room screen").get_attribute("href"))
    host.page.get_by_label("Make empty tables").fill("\n".join(TABLES))
    host.page.get_by_role("button", name="Make them").click()
    host.page.wait_for_url("**/cards?*")
    host.page.emulate_media(media="print")
    for name, card in zip(TABLES, host.page.locator(".qr-cards li").all(), strict=True):
        expect(card).to_contain_text(name)
        [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(card.screenshot())))
        guest.open(code.text).sees(name)
        guest.page.get_by_role("link", name="Guju Guju").tap()
        add_players(guest.page, "Ana" if name < "P" else name, "Ben")
        guest.page.get_by_role("button", name="Start Guju Guju").tap()
        guest.sees("Phones down")
        if name != "Sofa":
            guest.tap("out 1", "out")
    cards = tv.page.locator(".glances > li")
    states = ["finished"] * 5 + ["playing"]
    expect(cards).to_contain_text(
        [re.compile(f"{n}\\s+Guju Guju, {s}") for n, s in zip(TABLES, states, strict=True)]
    )
    expect(tv.page.locator(".evening li").first).to_have_text(
        re.compile(r"1\s*Ana\s*3 wins\s+100%")
    )
    guest.tap("out 2", "out")
    expect(tv.page.locator(".evening li", has_text="Ben")).to_contain_text("1 win 17%")
    assert "/t/" not in tv.page.content()


@pytest.mark.slow
def test_the_room_screen_fits_everyone_and_says_when_it_is_cut_off(server, phone):
    host = server.host_path
    server.open(f"{host}/tables", {"names": "\n".join("ABCD")}).close()
    room = re.search(r"/room/[\w-]+", server.get(host))[0]
    tv = phone(room, viewport={"width": 1280, "height": 720}, is_mobile=False)
    for first, last in (0, 4), (4, 10):
        if first:
            server.open(f"{host}/tables", {"names": "\n".join("EFGHIJ")}).close()
        paths = re.findall(r"(/t/[\w-]+)/qr.svg", server.get(f"{host}/cards"))
        for number in range(first, last):
            form = {f"same{row}": "no" for row in range(4)}
            for row in range(4):
                form[f"name{row}"] = form[f"picked{row}"] = f"Maximilian {number}{row}"
            server.open(f"{paths[number]}/new/guju-guju", form).close()
            server.enter(paths[number], "out 1")
        expect(tv.page.locator(".evening li")).to_have_count(4 * last)
        for width, height in (1920, 1080), (1280, 720):
            tv.page.set_viewport_size({"width": width, "height": height})
            size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
            assert tv.page.evaluate(size) == [width, height]
    server.kill()
    tv.sees("No connection", "header")
    server.start()
    expect(tv.page.locator("#line")).to_be_hidden()


def test_a_phone_follows_its_player_through_a_merge(server, phone):
    path = server.table(game("guju-guju", "out 1", "Sofia Ben"))
    server.open(f"{path}/new/guju-guju", {"name0": "Ben", "name1": "Typo"}).close()
    hers = phone(f"{path}?view=whose")
    hers.tap("me1")
    server.open(f"{path}/people/3/merge/1", {"kept": 1}).close()
    hers.sees("Sofia")
    hers.open(server.url + path)
    expect(hers.page.locator("#play .me").first).to_contain_text("Sofia")


def test_an_open_history_is_live(server, phone):
    path = server.table(game("guju-guju", players="Ana Ben Cy"))
    ana = phone(f"{path}/history", timezone_id="Pacific/Kiritimati", locale="en-GB")
    server.enter(path, "out 2")
    ana.sees("Ben won", "main")
    server.open(f"{path}/games/1/date", {"date": "2026-03-14"}).close()
    ana.sees("14 Mar 2026", "main")
    ana.open(server.url + path)
    ana.open(server.url).sees("At your table: Ana, Ben and Cy", "main")
