"""Fails for any form, or any page with a form, that no test in this folder sends."""

from importlib import import_module
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.support.browser.forms import (
    MARKING_SERVER,
    Variant,
    sources_in_templates,
    variants_reached,
)
from tests.support.browser.sending import (
    TESTED,
    WITH_PICTURES,
    club_table,
    with_a_game_put_aside,
)
from tests.support.play.games import game
from tests.support.running.server import Server


@pytest.fixture(autouse=True)
def _every_test_is_known():
    """Also when this file is run alone."""
    for path in Path(__file__).parent.glob("test_*.py"):
        import_module(f"tests.browser.forms.{path.stem}")


def test_each_form_in_the_templates_has_a_test():
    assert sources_in_templates() == {variant.source for variant in TESTED}


def test_each_route_that_shows_a_form_and_takes_it_has_a_test(app):
    routes = app.url_map.bind("")
    parts = {"table": "/t/T", "host": "/host/K", "night": "/n/C", "upload": "U", "link": "L"}
    pages = (each.page.format(id=1, **parts) for each in TESTED)
    tested = {routes.match(urlsplit(page).path, return_rule=True)[0].rule for page in pages}
    assert {r.rule for r in app.url_map.iter_rules() if {"GET", "POST"} <= r.methods} <= tested


def test_each_page_with_a_form_that_a_link_leads_to_has_a_test(tmp_path):
    with Server(tmp_path, MARKING_SERVER) as server:
        tables = [with_a_game_put_aside(server), club_table(server)]
        tables += [server.table(game(kind)) for kind in WITH_PICTURES]
        views = ("", "?view=players", "?draft=picture")
        found = variants_reached(server, "/", *(table + view for table in tables for view in views))
    assert found - TESTED == set()
    assert Variant("by_hand/result.html 1", "{table}/past-result/furruits?sheet=1") in found
