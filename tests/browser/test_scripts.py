"""The scripts as a page loads them."""

from tests.support.games import furruits


def test_taps_count_before_htmx_has_come(server, phone):
    ana = phone()
    ana.page.route("**/htmx.min.js", lambda route: route.abort())
    ana.open(server.url + server.table(furruits())).tap("purrear", "grrrape")
    ana.sees("Ben drew Grrrape.")
