"""The scripts as modules, and as the server joins them."""

from companion.host import folders
from companion.web.rendering.modules import join_modules
from tests.support.games import furruits

MODULES = {
    "main.js": """
import {
  Counter,
  double,
} from "./sums.js";
import { later } from "./later.js";
const own = "main";
const isStrict = (function () { return this === undefined })();
window.result = later().then((other) => [own, other, double(new Counter().start), isStrict]);
// A last line with no end""",
    "sums.js": "export const double = (n) => 2 * n\nexport class Counter { start = 21 }",
    "later.js": 'const own = "later";\nexport async function later() { return own }',
}


def test_joined_modules_are_strict_and_keep_their_own_scopes(phone, tmp_path):
    for name, source in MODULES.items():
        (tmp_path / name).write_text(source)
    page = phone().page
    page.add_script_tag(content=join_modules(tmp_path / "main.js"))
    assert page.evaluate("result") == ["main", "later", 42, True]
    assert page.evaluate("[typeof own, typeof double]") == ["undefined", "undefined"]


def test_the_browser_can_run_the_sources_as_they_are(server, phone):
    def serve_source(route):
        route.fulfill(path=folders.STATIC / "js" / route.request.url.rpartition("/js/")[2])

    ana = phone()
    ana.page.route("**/js/**", serve_source)
    ana.page.add_init_script(
        """new MutationObserver(() => document.getElementById("script")?.remove())
            .observe(document, { childList: true, subtree: true })"""
    )
    ana.page.goto(server.url + server.table(furruits()))
    assert ana.page.evaluate("probe.openStreams().length") == 0
    ana.page.add_script_tag(url="/js/table.js", type="module")
    ana.tap("purrear")
    ana.sees("Ana drew Purrear.")


def test_taps_count_before_htmx_has_come(server, phone):
    ana = phone()
    ana.page.route("**/htmx.min.js", lambda route: route.abort())
    ana.open(server.url + server.table(furruits())).tap("purrear", "grrrape")
    ana.sees("Ben drew Grrrape.")
