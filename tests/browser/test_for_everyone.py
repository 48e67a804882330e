import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.games import furruits, game, sample, then

FIVE = ["Ana", "Maximiliana Wolkenstein-Rodenegg III", "Zoë", "李小龙", "Christopher"]
HANDS = (
    "1 fix hand purrear=2 pawberry=1 grrrape=1 fruit4=1 fruit5=1 fruit6=1 fruit7=1 fruit8=1 "
    "double=1; 2 fix hand fruit4=2 stop=1; 3 fix hand stop=1; 3 fix apples 1; 4 fix out;"
    "fix inflation fruit4=1"
)
BASKETS = "1 basket love joy peace; 2 basket kindness goodness patience|peace; 1 lay joy"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
FIND_VIOLATIONS = """async (runOnly) =>
    (await axe.run({ runOnly, resultTypes: ["violations"] })).violations"""


def every_screen(server):
    mid = furruits(HANDS, FIVE)
    table, ended = server.table(mid), server.table(sample("furruits-two-players"))
    stored = re.search(r"games/\d+", server.get(f"{ended}/history"))[0]
    quick = server.table(then(mid, "track quick"))
    fruity = server.table(game("fruity", BASKETS, [*FIVE, "Flo"]))
    advanced = sample("guju-guju-advanced")
    counting = server.table(advanced.at(4))
    edit = f"{table}?view=edit&v={server.version(table)}&at=1"
    plays = [
        game("furruits", "", FIVE),
        then(mid, "1 draw draw"),
        then(mid, "1 draw apple"),
        sample("fruity-reshuffle").at(20),
        sample("fruity-baskets"),
        game("guju-guju", "", FIVE),
        advanced.at(1),
        advanced,
        sample("guju-guju-cards").at(3),
        furruits("end", FIVE),
        furruits("1 apple; 1 apple; 2 apple; 2 apple", FIVE[:2], "tracking=quick"),
    ]
    drafts = ["1+sell", "deck", "fix", "1+fix", "1+fix+hand", "4+fix+score+1", "fix+price"]
    drafts += ["fix+market"]
    pages = [
        "new",
        "new/guju-guju",
        "faces/furruits",
        "names",
        "settings",
        "invite",
        "import",
        "delete",
        "latecomer",
    ]
    return [
        *(
            "/",
            "/new/furruits",
            "/t/unknown",
            table,
            ended,
            quick,
            f"{quick}?draft=1+sell+purrear=1",
            f"{quick}?draft=3+protect",
        ),
        *(f"{table}?draft={draft}" for draft in drafts),
        *(f"{table}?view={view}" for view in ("log", "me", "help", "setup")),
        *(edit, f"{edit}&remove=1", f"{edit}&insert=end", edit.replace("edit", "pick")),
        edit.replace("edit", "later") + "&remove=1",
        f"{fruity}/latecomer",
        *(fruity, f"{fruity}?draft=lay", f"{fruity}?view=help", f"{counting}?view=help"),
        *(f"{counting}?draft={draft}" for draft in ("", "2+left", "most", "table", "fix+out")),
        *map(server.table, plays),
        *(f"{table}/{page}" for page in pages),
        *(f"{ended}/{page}" for page in ("history", stored, f"{stored}/picture")),
        *(f"{path}/screen" for path in (table, ended, fruity, counting)),
    ]


@pytest.mark.slow
def test_axe_finds_nothing_in_light_or_dark(server, phone):
    ana, found = phone(reduced_motion="reduce"), []
    axe_script = Axe().axe_script

    def check(where):
        ana.page.evaluate(axe_script)
        for scheme in ("light", "dark"):
            ana.page.emulate_media(color_scheme=scheme)
            for fault in ana.page.evaluate(FIND_VIOLATIONS, WCAG):
                nodes = fault["nodes"][:2]
                found.extend((where, scheme, fault["id"], node["html"][:90]) for node in nodes)

    screens = every_screen(server)
    for path in screens:
        ana.open(server.url + path)
        ana.page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        check(path[25:] or path)
    for dialog in ("Menu", "Invite"):
        ana.open(server.url + screens[3]).page.get_by_role("button", name=dialog).tap()
        ana.page.wait_for_selector("dialog[open] h2")
        check(dialog)
    assert found == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("width", "height", "font"), [(320, 568, 16), (640, 360, 16), (360, 640, 32)]
)
def test_nothing_spills_or_is_covered_when_narrow_sideways_or_large(
    server, phone, width, height, font
):
    ana, faults = phone(viewport={"width": width, "height": height}, is_mobile=False), []
    settings = ana.context.new_cdp_session(ana.page)
    settings.send("Page.enable")
    settings.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    for path in every_screen(server):
        ana.open(server.url + path)
        found = ana.page.evaluate(
            """(font) => {
                const root = document.documentElement;
                if (getComputedStyle(root).fontSize !== `${font}px`) return ["font"];
                const faults = root.scrollWidth > root.clientWidth ? ["sideways scroll"] : [];
                for (const each of document.querySelectorAll("main :is(button, a)")) {
                    if (!each.checkVisibility({ visibilityProperty: true })) continue;
                    each.scrollIntoView({ block: "center" });
                    const { x, y, width, height } = each.getBoundingClientRect();
                    const top = document.elementFromPoint(x + width / 2, y + height / 2);
                    if (!each.contains(top)) faults.push(`covered: ${each.textContent}`);
                }
                return faults;
            }""",
            font,
        )
        faults += [(path[25:] or path, found[:2])] if found else []
    assert faults == []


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
