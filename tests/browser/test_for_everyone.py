import re
from itertools import cycle

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.games import furruits
from tests.support.scheduling import THOROUGH
from tests.support.screens import FIND_LAYOUT_FAULTS, walk

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
FIND_VIOLATIONS = """async (runOnly) =>
    (await axe.run({ runOnly, resultTypes: ["violations"] })).violations"""
# The page is changed in place, so make sure that it followed, media queries and all.
MEASURE = """(font) =>
    [innerWidth, innerHeight, matchMedia(`(width: ${innerWidth / font}em)`).matches]"""
SMALL, PHONE, SIDEWAYS, TABLET, TV = (320, 568), (360, 640), (640, 360), (820, 1180), (1920, 1080)
FOR_A_TV = re.compile(r"/(screen|room|replay)\b")
# So that several workers share the walk.
PARTS = 3


@pytest.fixture
def server(own_server):
    """The host's page shows every table, so the other tests' would be on it."""
    return own_server


def layout_faults(page, devtools, size, font=16):
    # The window keeps its size, which spares drawing all of a large one.
    metrics = {"deviceScaleFactor": 1, "mobile": False, "dontSetVisibleSize": True}
    devtools.send(
        "Emulation.setDeviceMetricsOverride", metrics | {"width": size[0], "height": size[1]}
    )
    assert page.evaluate(MEASURE, font) == [*size, True]
    return page.evaluate(FIND_LAYOUT_FAULTS)


def violations(page, scheme):
    page.emulate_media(color_scheme=scheme)
    return [
        f"{scheme} {fault['id']}: {fault['nodes'][0]['html'][:90]}"
        for fault in page.evaluate(FIND_VIOLATIONS, WCAG)
    ]


def spills(faults):
    return [each for each in faults if each.startswith(("sideways", "covered"))]


@pytest.mark.slow
@pytest.mark.parametrize("part", range(PARTS))
def test_every_screen_fits_every_size_and_axe_finds_nothing(server, phone, part):
    ana = phone(is_mobile=False, reduced_motion="reduce")
    page, devtools = ana.page, ana.context.new_cdp_session(ana.page)
    devtools.send("Page.enable")
    axe_script, faults = Axe().axe_script, {}
    for where, dark_size in zip(walk(ana, server, part, PARTS), cycle((PHONE, TABLET, TV))):
        # axe is most of the cost, so it sees a screen in each scheme but not at each size.
        audits = {(SMALL, "light"), (dark_size, "dark")}
        if THOROUGH:
            audits |= {(PHONE, "dark"), (TABLET, "dark"), (TV, "light")}
        if FOR_A_TV.search(page.url):
            audits |= {(TV, "light"), (TV, "dark")}
        page.evaluate(axe_script)
        for size in (SMALL, TABLET, TV, PHONE):
            faults[where, size] = layout_faults(page, devtools, size)
            for scheme in ("light", "dark"):
                if (size, scheme) in audits:
                    faults[where, size] += violations(page, scheme)
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
        faults[where, "large text"] = spills(layout_faults(page, devtools, PHONE, font=32))
        assert page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
        faults[where, SIDEWAYS] = spills(layout_faults(page, devtools, SIDEWAYS))
    report = [f"{where} at {size}: {found}" for (where, size), found in faults.items() if found]
    assert not report, "\n".join(report)


def test_a_game_can_be_played_by_keyboard_and_each_entry_is_spoken_once(server, phone):
    path = server.table(furruits())
    ana = phone(path, is_mobile=False, has_touch=False)
    ana.page.evaluate(
        """() => {
            window.heardAloud = [];
            const spoken = document.getElementById("spoken");
            const listen = () => heardAloud.push(spoken.textContent);
            new MutationObserver(listen).observe(spoken, { childList: true });
        }"""
    )

    def press(key):
        for _ in range(60):
            if ana.page.evaluate("document.activeElement.dataset.key") == key:
                ana.pause()
                ana.page.keyboard.press("Enter")
                return ana.settle()
            ana.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {key}")

    for key in ("purrear", "draw", "seat0", "purrear"):
        press(key)
        assert ana.page.locator("#board :focus").count() == 1
    server.enter(path, "1 draw grrrape")
    ana.sees("Ana had to draw Grrrape.")
    assert [words.partition(".")[0] for words in ana.page.evaluate("heardAloud")] == [
        "Ana drew Purrear",
        "Ben drew Draw",
        "Ana had to draw Purrear",
        "Ana had to draw Grrrape",
    ]
