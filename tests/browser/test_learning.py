"""Learning a game from a phone, settling an argument, and leaving a mode that cannot keep up."""

from playwright.sync_api import expect

from tests.browser.test_languages import listening, said
from tests.support.play.games import furruits, game


def shows_step(phone, title):
    expect(phone.page.get_by_role("heading", level=2)).to_have_text([title])


def test_a_lesson_goes_step_by_step_to_a_setup_in_its_mode(phone):
    ana = phone("/new/fruity/learn")
    page, place = ana.page, ana.page.locator("#next").bounding_box()
    shows_step(ana, "Be first to fill your basket")
    for name in ("Next", "Next", "Back"):
        page.get_by_role("button", name=name).tap()
    ana.settle()
    page.reload()
    shows_step(ana, "Deal three cards each")
    for _step in range(5):
        assert page.locator("#next").bounding_box() == place
        page.get_by_role("button", name="Next").tap()
    page.get_by_role("link", name="Start Fruity").tap()
    expect(page.get_by_role("radio", name="Every card")).to_be_checked()
    page.go_back()
    shows_step(ana, "Ready to play")


def test_a_lesson_is_read_aloud_only_while_that_is_on(server, phone):
    ana = listening(phone, server, "/new/guju-guju/learn", "en-US")
    for name in ("Next", "Read aloud", "Next", "Read aloud", "Next"):
        ana.page.get_by_role("button", name=name).tap()
    ana.settle()
    titles = [text.partition(".\n")[0] for text in said(ana)]
    assert titles == ["Call a pile, and flip", "A match starts a frenzy"]
    assert said(ana)[1].endswith("one card at a time.")


def test_a_lesson_with_no_voice_for_its_language_says_so(server, phone):
    ana = listening(phone, server, "/new/furruits/learn", "pt-BR")
    ana.page.locator("#read-aloud").tap()
    ana.is_told("voz")
    expect(ana.page.locator("#read-aloud")).to_have_attribute("aria-pressed", "false")


def test_an_answer_stays_open_while_others_play_and_help_leads_to_the_lesson(server, phone):
    path = server.table(furruits("1 fix hand purrear=2 stop=1; 1 draw apple"))
    ana = phone(path)
    sheets = "[...document.styleSheets].filter((sheet) => sheet.href?.endsWith('help.css')).length"
    assert ana.page.evaluate(sheets) == 0
    ana.tap_in_top_bar("menu view=help")
    ana.page.wait_for_function(f"() => {sheets} === 1")
    ana.pause()
    ana.page.get_by_text("Can I play a Stop on a Bad Apple?").tap()
    server.enter(path, "1 discard purrear stop")
    ana.sees("Ana discarded", "#last")
    expect(ana.page.locator(".answers details[open]")).to_contain_text(["From the rulebook"])
    ana.pause()
    ana.page.get_by_role("link", name="New to this game?").tap()
    shows_step(ana, "Earn the most coins")
    ana.page.get_by_role("link", name="Back to the game").tap()
    ana.sees("Draw a card, or sell")


def test_the_referee_is_dropped_in_a_frenzy_and_every_phone_follows(server, phone):
    frenzy = "layout lemon pear lemon; 1 flip 1 lemon"
    path = server.table(game("guju-guju", frenzy, options="tracking=cards piles=3"))
    ana, ben = phone(f"{path}?view=game"), phone(path)
    ana.tap("modes", "track result")
    ben.sees("Afterwards, tap who emptied their hand")
    ben.tap("out 2", "out")
    ana.sees("Ben wins!")
