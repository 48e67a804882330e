"""The forms that start a game, and that choose its pictures."""

from playwright.sync_api import expect

from tests.support.play.games import furruits, game


def test_setup_shows_the_modes_first_and_no_name_box_that_cannot_be_used(phone):
    ana = phone("/new/furruits")
    assert ana.page.get_by_text("Just the scores").bounding_box()["y"] < 400
    ana.open(ana.page.url.replace("furruits", "guju-guju"))
    note = ana.page.get_by_text("For 4 players at most.")
    for row, name in enumerate("ABCDE"):
        expect(note).to_be_hidden()
        ana.page.fill(f"[name=name{row}]", name)
    expect(note).to_be_visible()
    expect(ana.page.locator("#people li:visible")).to_have_count(5)


def test_seats_can_be_rearranged(phone):
    host = phone("/new/furruits")
    host.page.get_by_label("Player 1", exact=True).tap()
    host.page.keyboard.type("Ana\nBen\nCy")
    host.page.get_by_label("Move player 3 up").tap()
    host.page.get_by_role("button", name="Start Furruits").tap()
    expect(host.page.locator("#below h3 bdi")).to_have_text(["Ana", "Cy", "Ben"])


def test_mending_a_name_leaves_its_owner_sitting_out(server, phone):
    ana = phone(server.table(game("furruits", "", "Ana Ben Mria")) + "/new/furruits")
    ana.page.get_by_label("Player 3 sits out").check()
    ana.page.get_by_label("Player 3", exact=True).clear()
    ana.page.keyboard.type("Mira")
    ana.page.get_by_role("button", name="Start").tap()
    ana.page.get_by_label("Yes, Mria").check()
    ana.page.get_by_role("button", name="Start").tap()
    expect(ana.page.locator("#below h3 bdi")).to_have_text(["Ana", "Ben"])


def test_someone_who_is_picked_plays_although_their_row_was_sitting_out(server, phone):
    ana = phone(server.table(game("furruits", "", "Ana Ben Cy")) + "/new/furruits")
    ana.page.get_by_label("Player 2 sits out").check()
    for row in (2, 3):
        ana.page.get_by_label(f"Player {row}", exact=True).clear()
    ana.page.get_by_role("button", name="+ Cy").tap()
    assert not ana.page.get_by_label("Player 2 sits out").is_checked()


def test_a_picture_is_shown_as_soon_as_it_is_picked(server, phone):
    path = server.table(furruits())
    ana = phone(f"{path}/faces/furruits")
    ana.page.get_by_label("Picture of Fruit 4").select_option("kiwi")
    expect(ana.page.locator(".faces use").first).to_have_attribute("href", "#i-kiwi")
    ana.page.get_by_role("button", name="Save").tap()
    ana.sees("Kiwi")
