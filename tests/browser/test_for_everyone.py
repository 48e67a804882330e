import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browser.screens import FIND_LAYOUT_FAULTS, walk
from tests.support.play.games import furruits, sample
from tests.support.running.scheduling import THOROUGH

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# A long form or result scrolls under its button, and axe calls what is half under it too small.
FIND_VIOLATIONS = """async (runOnly) => {
    const dock = document.querySelector(".dock, .next-game")?.style;
    dock?.setProperty("position", "static");
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
    dock?.removeProperty("position");
    return violations;
}"""
# For each text, what its contrast depends on: its colour, if it is large, and what is behind it.
LIST_COLOURS = """() => {
    const layers = (each) => {
        if (!each) return [];
        const { backgroundColor, backgroundImage, opacity, filter } = getComputedStyle(each);
        return [[backgroundColor, backgroundImage, opacity, filter].join(),
            ...layers(each.parentElement)];
    };
    const hasText = (each) => each.matches("input, select, textarea")
        || [...each.childNodes].some((node) => node instanceof Text && node.data.trim());
    return [...document.body.querySelectorAll("*")]
        .filter((each) => hasText(each) && each.checkVisibility({ visibilityProperty: true }))
        .map((each) => {
            const { color, fontSize } = getComputedStyle(each);
            return [color, parseFloat(fontSize) > 18, ...new Set(layers(each))].join();
        });
}"""
# The page is changed in place, so make sure that it followed, media queries and all.
MEASURE = """(font) =>
    [innerWidth, innerHeight, matchMedia(`(width: ${innerWidth / font}em)`).matches]"""
SMALL, PHONE, SIDEWAYS, TABLET, TV = (320, 568), (360, 640), (640, 360), (820, 1180), (1920, 1080)
FOR_A_TV = re.compile(r"/(screen|room|replay)\b")
# So that several workers share the walk.
PARTS = 3 if THOROUGH else 1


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


def violations(page):
    found = page.evaluate(FIND_VIOLATIONS, WCAG)
    return [f"{fault['id']}: {fault['nodes'][0]['html'][:90]}" for fault in found]


def spills(faults):
    return [each for each in faults if each.startswith(("sideways", "covered"))]


@pytest.mark.slow
@pytest.mark.parametrize("part", range(PARTS))
def test_every_screen_fits_every_size_and_axe_finds_nothing(server, phone, part):
    ana = phone(is_mobile=False, reduced_motion="reduce")
    page, devtools = ana.page, ana.context.new_cdp_session(ana.page)
    devtools.send("Page.enable")
    axe_script, faults, dark_colours = Axe().axe_script, {}, set()
    for where in walk(ana, server, 0, part, PARTS):
        page.evaluate(axe_script)
        # axe is most of the cost, so it is run again only where it has something new to see.
        for size in (SMALL, TABLET, TV, PHONE):
            found = faults[where, size] = layout_faults(page, devtools, size)
            page.emulate_media(color_scheme="light" if size in (SMALL, TV) else "dark")
            is_new = size == SMALL or (size == TV and FOR_A_TV.search(page.url))
            if size == PHONE:
                colours = set(page.evaluate(LIST_COLOURS))
                is_new = colours - dark_colours
                dark_colours |= colours
            if is_new or THOROUGH:
                found += violations(page)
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
        "Ana was chosen",
        "Ana had to draw Purrear",
        "Ana had to draw Grrrape",
    ]


@pytest.mark.parametrize(("size", "font"), [(PHONE, 24), ((240, 427), 16)], ids=["text", "zoom"])
def test_the_keypad_stays_whole_at_150_per_cent(server, phone, size, font):
    ana = phone(viewport={"width": size[0], "height": size[1]}, is_mobile=False)
    devtools = ana.context.new_cdp_session(ana.page)
    devtools.send("Page.enable")
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    hand = "1 fix hand purrear=2 stop=1; 1 fix apples 1; 1 draw apple"
    ana.open(server.url + server.table(furruits(hand, "Ana Ben Cy Di Eve")))
    in_view = """keys => keys.filter((key) => {
        const { x, top, bottom, width } = key.getBoundingClientRect();
        const at = (y) => document.elementFromPoint(x + width / 2, y);
        return key.contains(at(top + 2)) && key.contains(at(bottom - 2));
    }).length"""
    assert ana.page.locator(".keys button, .actions button").evaluate_all(in_view) == 16 + 2


def test_the_whole_menu_is_in_view_on_the_smallest_phone(server, phone):
    ana = phone(server.table(furruits()), viewport={"width": 320, "height": 568})
    ana.page.get_by_role("button", name="Menu").tap()
    expect(ana.page.locator("#menu li").last).to_be_in_viewport(ratio=1)


def test_play_again_is_in_view_after_six_have_played_fruity(server, phone):
    ana = phone(server.table(sample("fruity-reshuffle")))
    expect(ana.page.locator(".baskets li")).to_have_count(6)
    button, foot = ana.key("rematch").bounding_box(), ana.page.locator("#last").bounding_box()
    assert button["y"] + button["height"] <= foot["y"]


@pytest.mark.parametrize(
    "position",
    [
        furruits("1 draw purrear; 2 sell", "Ana Ben Cy"),
        sample("fruity-reshuffle").at(14),
        sample("fruity-reshuffle").at(4),
    ],
    ids=["furruits", "fruity", "entering baskets"],
)
def test_whatever_is_opened_from_below_the_keypad_opens_in_view(server, phone, position):
    ana = phone(server.table(position))
    keys = ana.page.locator("#below [data-key]").evaluate_all(
        "keys => keys.map((key) => key.dataset.key)"
    )
    assert len(keys) > 4
    # Those of one kind differ only in the player's number.
    for key in {re.sub(r"\d", "", key): key for key in keys}.values():
        ana.place_of(key)
        assert ana.page.evaluate("scrollY") > 0
        ana.tap(key)
        assert ana.page.evaluate("scrollY") == 0, key
        ana.tap_if_offered("back")
