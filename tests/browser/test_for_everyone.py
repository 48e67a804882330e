import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.games import furruits
from tests.support.screens import FIND_LAYOUT_FAULTS, walk

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
FIND_VIOLATIONS = """async (runOnly) =>
    (await axe.run({ runOnly, resultTypes: ["violations"] })).violations"""


@pytest.fixture
def server(own_server):
    """The host's page shows every table, so the other tests' would be on it."""
    return own_server


@pytest.mark.slow
@pytest.mark.parametrize(
    ("width", "height", "scheme"),
    [(320, 568, "light"), (360, 640, "dark"), (820, 1180, "dark"), (1920, 1080, "light")],
)
def test_no_text_is_cut_or_overlaps_and_axe_finds_nothing(server, phone, width, height, scheme):
    size = {"width": width, "height": height}
    ana = phone(viewport=size, is_mobile=False, color_scheme=scheme, reduced_motion="reduce")
    axe_script, faults = Axe().axe_script, {}
    for where in walk(ana, server):
        ana.page.evaluate(axe_script)
        found = ana.page.evaluate(FIND_LAYOUT_FAULTS) + [
            f"{fault['id']}: {fault['nodes'][0]['html'][:90]}"
            for fault in ana.page.evaluate(FIND_VIOLATIONS, WCAG)
        ]
        faults |= {where: found} if found else {}
    assert not faults, "\n".join(f"{where}: {found}" for where, found in faults.items())


@pytest.mark.slow
@pytest.mark.parametrize(("width", "height", "font"), [(640, 360, 16), (360, 640, 32)])
def test_nothing_spills_or_is_covered_when_sideways_or_large(server, phone, width, height, font):
    ana, faults = phone(viewport={"width": width, "height": height}, is_mobile=False), {}
    settings = ana.context.new_cdp_session(ana.page)
    settings.send("Page.enable")
    settings.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    for where in walk(ana, server):
        assert ana.page.evaluate("getComputedStyle(document.body).fontSize") == f"{font}px"
        found = ana.page.evaluate(FIND_LAYOUT_FAULTS)
        found = [each for each in found if each.startswith(("sideways", "covered"))]
        faults |= {where: found} if found else {}
    assert not faults, "\n".join(f"{where}: {found}" for where, found in faults.items())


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
