"""A phone that is set to German, and to text half as large again."""

import pytest

from tests.support.browser.screens import FIND_LAYOUT_FAULTS
from tests.support.play.games import furruits, game

NAMES = "Maximiliana Alexander Charlotte Zoë"


@pytest.fixture
def large(server, phone):
    ana = phone(locale="de", is_mobile=False, reduced_motion="reduce")
    devtools = ana.context.new_cdp_session(ana.page)
    devtools.send("Page.enable")
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})

    def page_at(path):
        page = ana.open(server.url + path).page
        page.evaluate("Promise.all([...document.fonts].map((each) => each.load()))")
        return page

    return page_at


def test_no_word_is_broken(server, large):
    rounds = "; ".join(f"{seat} score {part} {seat}" for seat in "1234" for part in "123")
    over = server.table(game("furruits", rounds, NAMES, "tracking=scores"))
    quick = server.table(furruits("", NAMES, "tracking=quick"))
    fresh = server.table(game("furruits", "", NAMES))
    pages = [over, quick, f"{quick}?view=order", f"{fresh}/screen"]
    pages += [f"{fresh}/past-result/{kind}?sheet=1" for kind in ("furruits", "guju-guju")]
    faults = {path: large(path).evaluate(FIND_LAYOUT_FAULTS) for path in pages}
    assert {path: found for path, found in faults.items() if found} == {}


@pytest.mark.parametrize("sheet", ["furruits", "fruity", "guju-guju?sheet=1"])
def test_a_past_result_has_room_for_the_names(server, large, sheet):
    page = large(f"{server.table(furruits())}/past-result/{sheet}")
    assert page.locator("[name=name0]").bounding_box()["width"] > 150
