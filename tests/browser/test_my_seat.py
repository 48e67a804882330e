"""A phone that knows whose it is, and the setup form."""

from playwright.sync_api import expect

from tests.support.games import furruits, game


def test_a_phone_that_has_said_whose_it_is_shows_its_own_hand_and_turn(server, phone):
    path = server.table(furruits("1 draw grrrape; 2 draw purrear"))
    ben = phone(path)
    ben.say_whose(1)
    ben.page.reload()
    mine = ben.page.locator(".mine:visible")
    expect(mine).to_contain_text("Sells for 5")
    expect(mine.locator("[role=img]")).to_have_accessible_name("Purrear: 1")
    ben.tap("stop")
    expect(mine).to_contain_text("Your turn!")


PLACES = """() => [...document.querySelectorAll("#board [data-key], header > button")]
    .map((key) => JSON.stringify(key.getBoundingClientRect()))"""


def test_the_question_comes_with_a_second_phone_moves_no_key_and_is_asked_once(server, phone):
    path = server.table(furruits("1 draw draw", "Ana Ben Cy Di Eve"))
    ana = phone(path, reduced_motion="reduce")
    ana.page.evaluate("document.fonts.ready")
    expect(ana.page.locator(".whose")).to_be_hidden()
    places = ana.page.evaluate(PLACES)
    ben = phone(path)
    for each in (ana, ben):
        expect(each.page.locator(".whose")).to_be_visible()
    assert ana.page.evaluate(PLACES) == places
    ana.page.get_by_role("button", name="It is everyone's").tap()
    ben.page.get_by_role("button", name="Whose phone is this?").tap()
    ben.tap("me1")
    for each in (ana, ben):
        each.page.reload()
        each.page.wait_for_selector("body.shared")
        expect(each.page.locator(".whose")).to_be_hidden()
    assert [each.page.locator(".mine:visible").count() for each in (ana, ben)] == [0, 1]


def test_a_childs_own_basket_fills_the_screen(server, phone):
    baskets = "1 basket love joy peace; 2 basket kindness goodness patience"
    ben = phone(server.table(game("fruity", baskets)))
    ben.say_whose(1)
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
    host.page.get_by_text("Watch-only link").first.tap()
    host.page.wait_for_function("() => document.querySelector('#watch img').complete")
    assert "/w/" in host.scan()
    phone().open(host.scan()).sees("Draw a card, or sell")


def test_the_fruit_stays_in_reach_with_many_piles(server, phone):
    layout = "layout " + "pear lemon banana strawberry " * 20
    ana = phone(server.table(game("guju-guju", layout, options="tracking=cards piles=80")))
    expect(ana.key("lemon")).to_be_in_viewport(ratio=1)


def test_the_whole_menu_is_in_view_on_the_smallest_phone(server, phone):
    ana = phone(server.table(furruits()), viewport={"width": 320, "height": 568})
    ana.page.get_by_role("button", name="Menu").tap()
    expect(ana.page.locator("#menu li").last).to_be_in_viewport(ratio=1)


def test_a_picture_is_shown_as_soon_as_it_is_picked(server, phone):
    path = server.table(furruits())
    ana = phone(f"{path}/faces/furruits")
    ana.page.get_by_label("Picture of Fruit 4").select_option("kiwi")
    expect(ana.page.locator(".faces use").first).to_have_attribute("href", "#i-kiwi")
    ana.page.get_by_role("button", name="Save").tap()
    ana.sees("Kiwi")
