"""A phone that knows whose it is."""

from playwright.sync_api import expect

from tests.support.play.games import furruits, game


def test_a_phone_that_has_said_whose_it_is_shows_its_own_hand_and_turn(server, phone):
    path = server.table(furruits("1 draw grrrape; 2 draw purrear"))
    ben = phone(path)
    ben.say_whose(1)
    ben.page.reload()
    mine = ben.page.locator(".mine")
    expect(mine).to_contain_text("Sells for 5")
    expect(mine.locator("[role=img]")).to_have_accessible_name("Purrear: 1")
    server.enter(path, "1 draw stop")
    expect(mine).to_contain_text("Your turn!")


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
    ben = phone(f"{path}?view=whose")
    ben.tap("me1")
    ben.page.reload()
    ben.page.evaluate("() => { window.buzzes = 0; navigator.vibrate = () => buzzes++ }")
    expect(ben.page.locator(".seats .me bdi")).to_have_text("Ben")
    for move in ("1 draw purrear", "2 draw inflate", "2 inflate purrear"):
        server.enter(path, move)
        ben.reaches(server.version(path))
    assert ben.page.evaluate("buzzes") == 1


def test_a_second_bad_apple_leaves_room_for_the_cards_on_ones_own_phone(server, phone):
    apple = "1 fix hand purrear=2 fruit4=1 stop=1; 1 fix apples 1; 1 draw apple"
    ana = phone(server.table(furruits(apple, "Ana Ben Cy Di Eve"))).say_whose(0)
    card, remark = ana.key("held stop").bounding_box(), ana.page.locator(".no-stop").bounding_box()
    assert card["height"] >= 40 and card["x"] + card["width"] < remark["x"]
