from playwright.sync_api import expect

from tests.support.play.games import sample


def test_from_the_scoreboard_through_the_review_and_the_replay(server, phone):
    position = sample("furruits-two-players")
    path = server.table(position)
    ana, version = phone(path), server.version(path)
    page = ana.page

    def press(name):
        page.get_by_role("button", name=name, exact=True).tap()

    def shows(move):
        ana.sees(f"move {move} of {position.length}", "#caption")
        ana.sees(position.at(move).sentence, "#caption")

    page.get_by_role("link", name="Look back").tap()
    ana.sees("would be usual.", "main")
    expect(page.locator("#scene")).to_be_hidden()
    start = page.locator("#now").bounding_box()["x"]
    page.locator(".remarks a").first.tap()
    expect(page.locator("#scene")).to_be_in_viewport()
    assert page.locator("#now").bounding_box()["x"] > start
    page.wait_for_url("**/replay?move=*")
    move = int(page.url.rpartition("=")[2])
    shows(move)
    place = page.locator("#play").bounding_box()
    press("On one move")
    press("On one move")
    shows(move + 2)
    page.keyboard.press("ArrowLeft")
    shows(move + 1)
    page.locator("#slider").fill("3")
    shows(3)
    page.wait_for_url("**?move=3")
    page.reload()
    shows(3)

    page.route("**/replay?*", lambda route: route.abort())
    press("On one move")
    ana.is_told("could not be loaded")
    expect(page.locator("#slider")).to_have_value("3")
    page.unroute("**/replay?*")

    page.locator("#slider").fill(str(position.length - 2))
    press("Play")
    ana.sees("Ana wins!", "#scene")
    expect(page.locator("#play")).to_have_accessible_name("Play")
    assert page.locator("#play").bounding_box() == place
    press("The table")
    expect(page.locator("a[data-choice]").first).to_be_hidden()
    page.get_by_text("Advice on your choices").tap()
    page.locator("a[data-choice]").first.tap()
    ana.sees("has the choice: draw, or sell", "#caption")
    page.wait_for_url("**&choice")
    page.reload()
    ana.sees("has the choice: draw, or sell", "#caption")
    press("On one move")
    ana.settle()
    shows(int(page.locator("#slider").input_value()))
    page.locator("#slider").fill(str(position.length))
    press("The table")
    page.locator(".chart").scroll_into_view_if_needed()
    expect(page.locator(".chart")).to_be_in_viewport()
    page.wait_for_url(f"**/review?move={position.length}")
    assert server.version(path) == version
