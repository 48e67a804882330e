"""A tournament's screens fit a small phone and a TV, in light and dark, and axe finds nothing."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.forms.test_nights import do
from tests.browser.test_for_everyone import PHONE, SMALL, TV, layout_faults, violations
from tests.browser.test_tournament import seating
from tests.support.browser.screens import FIND_LAYOUT_FAULTS
from tests.support.browser.sending import post

NAMES = [f"{first} Müller-Lüdenscheidt" for first in ("Bartholomew", "Jo", "Maximiliane", "Li")]


@pytest.fixture
def server(own_server):
    return own_server


@pytest.mark.slow
@pytest.mark.thorough
def test_every_screen_of_a_night(server, phone):
    guest, faults = phone(is_mobile=False, reduced_motion="reduce"), {}
    page, devtools = guest.page, guest.context.new_cdp_session(guest.page)

    def look(*paths):
        for path in paths:
            guest.open(server.url + path).page.evaluate(Axe().axe_script)
            for size, scheme in (SMALL, "light"), (TV if "/room/" in path else PHONE, "dark"):
                page.emulate_media(color_scheme=scheme)
                if found := layout_faults(page, devtools, size) + violations(page):
                    faults[path, size] = found

    host = f"{server.host_path}/tournament"
    look(f"{host}/new/fruity")
    terms = {"name": "The Great Midwinter Championship", "rounds": 2, "seats": 2, "last": "final"}
    post(server, f"{host}/new/guju-guju", **terms)
    for name in NAMES:
        do(server, "add", name=name, asked=name, person="no")
    link, tv = (re.search(each, server.get(host))[0] for each in (r"/n/[\w-]+", r'/room/[^"]+'))
    look(host, tv, link)
    page.get_by_role("button", name=NAMES[0]).click()
    guest.sees("You are in", "main")
    look(link)
    for played in 0, 1:
        do(server, "seat", round=played)
        look(host, f"{host}/swap", tv, link, link)
        for table in seating(server):
            server.enter(table, "out 1")
    do(server, "end")
    look(host, tv, link, f"{link}/share", f"{table}/games/1/tournament")
    assert faults == {}


def test_the_tv_shows_long_names_whole(server, phone):
    names = ["Bartholomew Meyer", "Bartholomew Müller", "Maximiliana-Rose", "Guadalupe Hernández"]
    host = f"{server.host_path}/tournament"
    post(server, f"{host}/new/guju-guju", name="Cup", rounds=1, seats=2, last="mixed")
    for name in names:
        do(server, "add", name=name, asked=name, person="no")
    address = server.url + re.search(r'/room/[^"]+', server.get(host))[0]
    tv = phone(viewport={"width": 1280, "height": 720}, is_mobile=False, reduced_motion="reduce")

    def check(*parts):
        page = tv.open(address).page
        for part in parts:
            assert sorted(page.locator(f"{part} li bdi").all_inner_texts()) == sorted(names)
        assert page.evaluate(FIND_LAYOUT_FAULTS) == []

    do(server, "seat", round=0)
    for table in seating(server):
        server.enter(table, "out 1")
    check(".glances ul", ".evening")
    do(server, "end")
    check(".podium", ".evening")
