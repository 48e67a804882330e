"""Sending a form from a real browser, for the tests in tests/browser/forms."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from companion.games import GAMES
from tests.support.browser.forms import (
    Variant,
    page_of,
)
from tests.support.play.games import furruits, game, read_record

TESTED = set()
WITH_PICTURES = [kind for kind, each in GAMES.items() if each.unnamed]
WON = game("guju-guju", "out 1")


def sends(source, *pages):
    variants = [Variant(source, page) for page in pages]
    TESTED.update(variants)
    return pytest.mark.parametrize("form", variants, indirect=True, ids=pages)


def for_each_game(*pages, kinds=GAMES):
    return [page.replace("{kind}", kind) for page in pages for kind in kinds]


class Form:
    def __init__(self, server, phone, variant):
        self.server, self.phone, self.page, self.variant = server, phone, phone.page, variant
        self.table, self.sent = "", False

    def open(self, table=WON, id=None):
        """`table` is its path, or its game. `id` is that of the game unless it is given."""
        self.table = table if isinstance(table, str) else self.server.table(table)
        if id is None and "{id}" in self.variant.page:
            id = re.search(r"/games/(\d+)", self.server.get(f"{self.table}/history"))[1]
        parts = {"table": self.table, "link": self.table[3:], "host": self.server.host_path}
        self.phone.open(self.server.url + self.variant.page.format(id=id, **parts))
        return self

    def open_upload(self, text, table=None):
        """The page that follows an import's first form."""
        if self.variant.page.startswith("{table}"):
            self.table = table or self.server.table(WON)
        address, _status, _page = self.server.previewed(self.table, {"text": text})
        self.phone.open(self.server.url + address)
        return self

    def fill(self, fields):
        for name, value in fields.items():
            field = self.page.locator(f'[name="{name}"]')
            if value is True:
                field.check()
            elif field.evaluate("(field) => field.tagName") == "SELECT":
                field.select_option(label=value)
            else:
                field.fill(value)
        return self

    def send(self, label):
        """It must go just where the page said that it would."""
        button = self.page.get_by_role("button", name=label)
        source, method, action = button.evaluate(
            """(button) => [button.form.dataset.source, button.form.method,
            button.hasAttribute("formaction") ? button.formAction : button.form.action]"""
        )
        page = page_of(self.page.url.removeprefix(self.server.url))
        assert Variant(source, page) == self.variant
        if method == "post":
            posted = self.page.expect_request(lambda request: request.method == "POST")
            with self.page.expect_event("load"), posted as request:
                button.tap()
            assert request.value.url == action
        else:
            button.tap()
        self.sent = True
        return self

    def shows(self, text):
        expect(self.page.locator("body")).to_contain_text(text, use_inner_text=True)

    @property
    def path(self):
        return urlsplit(self.page.url).path

    @property
    def game(self):
        """The one that the phone has been led to."""
        return read_record(self.server.get(f"{self.path}/record.txt").encode())


def post(server, path, **fields):
    """Gives the path that it leads to."""
    with server.open(path, fields, headers={"Accept": "text/html"}) as response:
        assert response.status == 200
        return urlsplit(response.url).path


def club_table(server):
    """Kim and Lou are the same two members at each of them."""
    page = server.get(new := f"{server.host_path}/new/guju-guju")
    ids = {name: id for id, name in re.findall(r'data-person="(\d+)" value="(\w+)"', page)}
    members = {"member0": ids.get("Kim", ""), "member1": ids.get("Lou", "")}
    return post(server, new, name0="Kim", name1="Lou", **members)


def with_a_game_put_aside(server):
    """Furruits, and after it a game of Guju Guju that Ana has won and Cy has left."""
    table = server.table(furruits())
    post(server, f"{table}/new/guju-guju", name0="Ana", name1="Ben", name2="Cy")
    assert [server.enter(table, move) for move in ("3 leave", "out 1")] == [200, 200]
    return table
