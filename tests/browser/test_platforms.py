"""What phones do that a desktop's browser does not."""

from tests.support.play.games import furruits

STYLE = "([selector, name]) => getComputedStyle(document.querySelector(selector))[name]"


def test_nothing_lies_under_the_notch_of_a_phone_on_its_side(server, phone):
    ana = phone(viewport={"width": 844, "height": 390})
    insets = {"insets": {"left": 47, "right": 47}}
    ana.context.new_cdp_session(ana.page).send("Emulation.setSafeAreaInsetsOverride", insets)
    ana.open(server.url + server.table(furruits()))
    boxes = ana.page.locator("button:visible, h1").evaluate_all(
        "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    )
    assert min(box["left"] for box in boxes) >= 47 and max(box["right"] for box in boxes) <= 797


def test_a_double_tap_zooms_nowhere_and_the_notice_looks_clickable_to_ios(server, phone):
    page = phone(server.table(furruits())).page
    actions = page.locator("html, body, body *").evaluate_all(
        "(all) => all.map((each) => getComputedStyle(each).touchAction)"
    )
    assert set(actions) == {"manipulation"}
    assert page.evaluate(STYLE, ["#notice", "cursor"]) == "pointer"


def test_the_board_does_not_jump_where_focus_ignores_prevent_scroll(server, phone):
    path = server.table(furruits())
    ana = phone(path)
    ana.page.evaluate(
        """() => {
            const { focus } = HTMLElement.prototype;
            HTMLElement.prototype.focus = function () { focus.call(this) };
            document.querySelector("[data-key=sell]").focus();
        }"""
    )
    ana.page.wait_for_function("() => { scrollTo(0, 300); return scrollY === 300 }")
    server.enter(path, "1 draw inflate")
    ana.sees("which fruit goes up?")
    assert ana.page.evaluate("[document.activeElement.id, scrollY > 250]") == ["status", True]


def test_the_screen_stays_on_where_it_may_be_asked_for_only_during_a_tap(server, phone):
    ana = phone()
    ana.page.add_init_script(
        """window.locks = [];
        const request = async () => {
            if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
            return locks[locks.push({ released: false }) - 1];
        };
        Object.defineProperty(navigator, "wakeLock", { value: { request } });"""
    )
    ana.open(server.url + server.table(furruits())).tap("purrear", "pawberry")
    assert ana.page.evaluate("locks.length") == 1
    ana.page.evaluate("locks[0].released = true")
    ana.tap("grrrape")
    assert ana.page.evaluate("locks.length") == 2
