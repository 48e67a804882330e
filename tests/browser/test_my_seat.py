"""A phone that knows whose it is, and the setup form."""

from playwright.sync_api import expect

from tests.support.games import furruits, game


def test_a_phone_is_asked_once_and_then_shows_its_own_hand_and_turn(server, phone):
    path = server.table(furruits("1 draw grrrape; 2 draw purrear"))
    ben = phone(path)
    ben.tap("whose", "me1")
    ben.page.reload()
    mine = ben.page.locator(".mine:visible")
    expect(mine).to_contain_text("Sells for 5")
    expect(mine.locator("[role=img]")).to_have_accessible_name("Purrear: 1")
    expect(ben.key("whose")).to_be_hidden()
    ben.tap("stop")
    expect(mine).to_contain_text("Your turn!")


def test_the_question_blocks_nothing_and_can_be_waved_away(server, phone):
    ana = phone(server.table(furruits("", "Ana Ben Cy Di Eve")))
    assert (
        ana.key("apple").bounding_box()["y"] + 44 <= ana.page.locator("#last").bounding_box()["y"]
    )
    ana.tap("purrear")
    ana.pause()
    ana.page.get_by_role("button", name="It is everyone's").tap()
    ana.page.reload()
    expect(ana.page.locator(".whose:visible, .mine:visible")).to_have_count(0)


def test_a_childs_own_basket_fills_the_screen(server, phone):
    baskets = "1 basket love joy peace; 2 basket kindness goodness patience"
    ben = phone(server.table(game("fruity", baskets)))
    ben.tap("whose", "me1")
    box = ben.page.locator(".baskets .me").bounding_box()
    assert box["y"] < 120 and box["height"] > 450
    ben.tap("2 kindness", "1 love")
    ben.sees("Ana laid Love.")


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


def test_the_watch_link_has_a_qr_code_of_its_own(server, phone):
    host = phone(f"{server.table(furruits())}/settings")
    host.page.get_by_text("A QR code for watching only").tap()
    assert "/w/" in host.scan()
    phone().open(host.scan()).sees("Draw a card, or sell")


def test_the_fruit_stays_in_reach_with_many_piles(server, phone):
    layout = "layout " + "pear lemon banana strawberry " * 20
    ana = phone(server.table(game("guju-guju", layout, options="tracking=cards piles=80")))
    expect(ana.key("lemon")).to_be_in_viewport(ratio=1)
