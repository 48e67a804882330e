"""The scripts as modules, and as the server joins them."""

from urllib.parse import urlsplit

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
        url = urlsplit(route.request.url)
        if url.path.endswith("/js/table.js") and not url.query:
            loader = 'window.ran = import("./table.js?source")'
            route.fulfill(body=loader, content_type="text/javascript")
        else:
            route.fulfill(path=folders.STATIC / "js" / url.path.rpartition("/js/")[2])

    ana = phone()
    ana.page.route("**/js/**", serve_source)
    ana.open(server.url + server.table(furruits())).page.evaluate("ran")
    ana.tap("purrear")
    ana.sees("Ana drew Purrear.")
