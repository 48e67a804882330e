"""The forms that start a game, and that choose its pictures."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.seating import add_players
from tests.support.play.games import furruits, game


def name(page, text):
    return page.locator(f'#names [value="{text}"]')


def start(phone):
    """Gives the players in their order."""
    phone.page.get_by_role("button", name=re.compile("^Start")).tap()
    phone.page.wait_for_selector("#board")
    record = phone.page.evaluate(
        "async () => (await fetch(location.pathname + '/record.txt')).text()"
    )
    return re.findall("player: (.*)", record)


@pytest.fixture
def four(server, phone):
    """At setup, with Ana, Ben, Cy and Di seated."""
    return phone(server.table(game("guju-guju", "out 1", "Ana Ben Cy Di")) + "/new/furruits")


def test_setup_shows_the_modes_first_and_takes_no_more_names_than_seats(phone):
    ana = phone("/new/furruits")
    assert ana.page.get_by_text("Just the scores").bounding_box()["y"] < 400
    ana.open(ana.page.url.replace("furruits", "guju-guju"))
    note = ana.page.get_by_text("For 4 players at most.")
    for each in "ABCDE":
        expect(note).to_be_hidden()
        add_players(ana.page, each)
    expect(note).to_be_visible()
    expect(ana.page.get_by_label("Add a player")).to_be_disabled()
    name(ana.page, "B").tap()
    add_players(ana.page, "F")
    assert start(ana) == list("ACDEF")


def test_names_sit_in_the_order_of_their_taps_and_none_moves(four):
    page = four.page
    places = "() => [...names.children].map((e) => [e.offsetLeft, e.offsetTop, e.offsetWidth])"
    before = page.evaluate(places)
    page.get_by_role("button", name="Clear").tap()
    for each in ("Di", "Ben", "Cy", "Ben", "Ana"):
        name(page, each).tap()
    expect(page.locator("#names .place")).to_have_text(["3", "", "2", "1"])
    assert page.evaluate(places) == before
    assert start(four) == ["Di", "Cy", "Ana"]


def test_a_typed_name_is_not_dropped_when_a_tap_takes_the_last_seat(four):
    page = four.page
    add_players(page, "Eli")
    name(page, "Di").tap()
    page.fill("#name", "Diana")
    name(page, "Di").tap()
    page.get_by_role("button", name=re.compile("^Start")).tap()
    four.settle()
    assert "Every seat is taken" in page.locator("#name").evaluate("e => e.validationMessage")
    name(page, "Ben").tap()
    assert start(four) == ["Ana", "Cy", "Eli", "Di", "Diana"]


def test_no_suggestion_can_be_taken_at_a_full_table(four):
    page = four.page
    name(page, "Di").tap()
    add_players(page, "Eli")
    name(page, "Cy").tap()
    add_players(page, "Flo")
    page.fill("#name", "D")
    expect(page.locator("#suggested button")).to_be_enabled()
    name(page, "Cy").tap()
    expect(page.locator("#suggested button")).to_be_disabled()
    page.fill("#name", "Di")
    expect(page.locator('#suggested[data-for="Di"] button')).to_be_disabled()


def test_whoever_starts_is_always_playing(four):
    four.page.get_by_role("radio", name="Cy").check()
    name(four.page, "Cy").tap()
    expect(four.page.get_by_role("radio", name="Ana")).to_be_checked()
    assert start(four) == ["Ana", "Ben", "Di"]


def test_pick_for_us_can_pick_each_player(four):
    for chance, starter in ((0, "Ana"), (0.3, "Ben"), (0.999, "Di"), (0.5, "Cy")):
        four.page.evaluate(f"() => {{ Math.random = () => {chance} }}")
        four.page.get_by_role("button", name="Pick for us").tap()
        expect(four.page.get_by_role("radio", name=starter)).to_be_checked()
    assert start(four) == ["Cy", "Di", "Ana", "Ben"]


def test_known_names_are_offered_and_whoever_saw_them_is_not_asked(four):
    page, offered = four.page, four.page.locator("#suggested button")
    for each in ("Ana", "Ben"):
        name(page, each).tap()
    page.fill("#name", "Bne")
    offered.filter(has_text="Ben").tap()
    page.fill("#name", "Hana")
    expect(offered).to_have_text(["Ana"])
    # It is still in the field.
    assert start(four) == ["Cy", "Di", "Ben", "Hana"]


def test_whoever_saw_no_names_is_asked_and_can_reseat_others_meanwhile(four):
    page = four.page
    page.route("**/*?name=*", lambda route: route.abort())
    name(page, "Ana").tap()
    add_players(page, "Anna")
    with page.expect_event("load"):
        page.get_by_role("button", name="Start Furruits").tap()
    page.get_by_label("Yes, Ana").check()
    name(page, "Cy").tap()
    assert start(four) == ["Ben", "Di", "Ana"]


def test_a_name_that_is_seated_already_says_so(four):
    add_players(four.page, "ana")
    assert "ana is taken" in four.page.evaluate("() => document.activeElement.validationMessage")
    four.page.keyboard.type(" B")
    assert start(four)[-1] == "ana B"


def test_a_members_name_says_so_and_costs_no_tap(server, phone):
    server.open(f"{server.host_path}/tables", {"names": "Attic\nCellar"}).close()
    *_, attic, cellar = re.findall(r"/t/[\w-]+", server.get(f"{server.host_path}/cards"))
    server.open(f"{attic}/new/guju-guju", {"name0": "Sam", "name1": "Ottilie"}).close()
    guest = phone(f"{cellar}/new/guju-guju")
    add_players(guest.page, "Quentin")
    guest.page.fill("#name", "sam")
    guest.sees("This is the club's Sam.", "main")
    assert start(guest) == ["Quentin", "Sam"]


def test_a_picture_is_shown_as_soon_as_it_is_picked(server, phone):
    path = server.table(furruits())
    ana = phone(f"{path}/faces/furruits")
    ana.page.get_by_label("Picture of Fruit 4").select_option("kiwi")
    expect(ana.page.locator(".faces use").first).to_have_attribute("href", "#i-kiwi")
    ana.page.get_by_role("button", name="Save").tap()
    ana.sees("Kiwi")


def test_after_back_the_players_are_those_who_are_shown(four):
    four.page.get_by_role("button", name="Clear").tap()
    for each in ("Di", "Cy", "Ben"):
        name(four.page, each).tap()
    with four.page.expect_navigation():
        four.page.get_by_role("link", name="New to this game?").tap()
    four.page.go_back()
    shown = four.page.locator("#seats bdi").all_inner_texts()
    assert shown and start(four) == shown
