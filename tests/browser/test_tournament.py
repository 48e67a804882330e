"""A café's tournament night, with no paper."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

NAMES = re.findall(r"\w+", "Ana Ben Cy Di Eli Flo Gus Hal Ivy Jo Kit Lou Max Ned")
#: These have a phone. The host adds the others.
WITH_PHONES = ("Ana", "Ben", "Cy", "Ned")
TV = {"viewport": {"width": 1920, "height": 1080}, "is_mobile": False}


@pytest.fixture
def server(own_server):
    """A server has one club, and that has one tournament at a time."""
    return own_server


def press(phone, name, role="button"):
    with phone.page.expect_event("load"):
        phone.page.get_by_role(role, name=name).tap()


def seating(server):
    """Each table's path, with its players."""
    page = server.get(f"{server.host_path}/tournament")
    paths = re.findall(r'href="(/t/[\w-]+)/games/\d+/correct"', page)
    return {p: re.findall(r"(?m)^player: (.*)", server.get(f"{p}/record.txt")) for p in paths}


def play(server, tables):
    """The earlier a name is in the alphabet, the more it scores."""
    for path, players in tables.items():
        for seat, name in enumerate(players, 1):
            for part in 1, 2, 3:
                assert server.enter(path, f"{seat} score {part} {20 - NAMES.index(name)}") == 200


@pytest.mark.slow
@pytest.mark.thorough
def test_fourteen_people_play_three_rounds(server, phone):
    host = phone(server.host_path)
    press(host, "Hold a tournament", "link")
    press(host, "Furruits", "link")
    host.page.get_by_label("Its name").fill("Friday Cup")
    host.page.get_by_label("Just the scores").check()
    press(host, "Let people sign in")
    tv = phone(host.page.get_by_role("link", name="Show it on a TV").get_attribute("href"), **TV)
    link, guests = tv.scan(), {}

    def arrive(name):
        if name in WITH_PHONES:
            guests[name] = guest = phone()
            # So that a notice is still there when this phone's turn comes to be looked at.
            guest.page.add_init_script("probe.holdTimeouts(9000)")
            guest.open(link)
            guest.page.get_by_label("Your name").fill(name)
            press(guest, "Sign in")
            guest.sees(f"You are in, {name}", "main")
        else:
            host.page.get_by_label("Add someone who has no phone").fill(name)
            press(host, "Add them")

    def seat(button):
        """One tap. The TV says who sits where, and each phone is at its own table."""
        press(host, button)
        tables = seating(server)
        for place, (path, players) in enumerate(tables.items()):
            expect(tv.page.locator(".glances > li").nth(place).locator("li bdi")).to_have_text(
                players
            )
            for name in guests.keys() & players:
                expect(guests[name].page).to_have_url(server.url + path)
                guests[name].is_told(f"Sit at Table {place + 1}: {', '.join(players)}.")
        return tables

    for name in NAMES[:-1]:
        arrive(name)
    tv.sees("13 have signed in")
    first = seat("Seat everyone")
    assert list(map(len, first.values())) == [5, 4, 4]
    assert tv.scan() == link
    arrive("Ned")
    expect(host.page.get_by_role("button", name="Next round")).to_be_disabled()
    play(server, first)
    press(guests["Ben"], "Tournament standings", "link")
    guests["Ben"].sees("Standings", "main")

    second = seat("Next round")
    assert list(map(len, second.values())) == [5, 5, 4]
    server.kill()
    server.start()
    play(server, second)
    host.page.get_by_role("link", name="Someone comes or goes").tap()
    for name in "Cy is leaving", "Add them":
        expect(host.page.get_by_role("button", name=name)).to_be_in_viewport()
    press(host, "Cy is leaving")
    third = seat("Next round")
    assert sorted(name for party in third.values() for name in party) == sorted({*NAMES} - {"Cy"})
    guests["Cy"].sees("The podium will be here soon", "main")
    play(server, third)
    press(host, "Show the podium")
    for screen in tv, *guests.values():
        screen.sees("Ana wins!", ".podium")
    expect(tv.page.locator(".evening li").first).to_have_text(re.compile(r"Ana\s+36 pts\s+180"))

    # Ana really scored nothing in her first game, so she beat nobody there.
    host.page.get_by_text("Round 1", exact=True).tap()
    with host.page.expect_event("load"):
        host.page.locator("#round1 a", has_text="Ana").tap()
    press(host, "Correct it", "link")
    [her_seat] = [party.index("Ana") + 1 for party in first.values() if "Ana" in party]
    for part in 1, 2, 3:
        host.tap(f"fix {her_seat} fix score {part}", "digit0", "done")
    ana = re.compile(r"Ana\s+24 pts\s+120")
    expect(tv.page.locator(".evening li", has_text="Ana")).to_have_text(ana)
    for guest in guests.values():
        expect(guest.page.locator("#standings tr", has_text="Ana")).to_contain_text("0 + 12 + 12")

    ben = guests["Ben"]
    press(ben, "Share", "link")
    with ben.page.expect_download() as download:
        ben.page.locator("#save[href]").tap()
    assert Image.open(download.value.path()).size == (1080, 2216)
    ben.page.get_by_role("button", name="Copy the text").tap()
    ben.is_told("Copied")
    host.open(server.url + server.host_path).page.get_by_label("Make empty tables").focus()
    host.page.keyboard.press("Control+V")
    pasted = host.page.get_by_label("Make empty tables").input_value()
    assert re.match(r"Friday Cup · .*\nFurruits · 3 rounds\n.*!\n\n1\. \w+ · ", pasted)
