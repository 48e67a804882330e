"""A phone that knows whose it is."""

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


def test_a_phone_marks_its_player_and_buzzes_on_their_turn(server, phone):
    path = server.table(furruits())
    ben = phone(f"{path}?view=me")
    ben.tap("me1")
    ben.page.reload()
    ben.page.evaluate("() => { window.buzzes = 0; navigator.vibrate = () => buzzes++ }")
    expect(ben.page.locator(".seats .me bdi")).to_have_text("Ben")
    for move in ("1 draw purrear", "2 draw inflate", "2 inflate purrear"):
        server.enter(path, move)
        ben.reaches(server.version(path))
    assert ben.page.evaluate("buzzes") == 1
