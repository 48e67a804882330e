import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.phone import HOW_TO_GET_IT, PATIENCE_MS, Phone, find_browser, launch

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def browser():
    if not find_browser():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(HOW_TO_GET_IT)
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def phone(browser, server):
    """Makes a phone, with a page of the real server open."""
    phones = []

    def make(path="/", **settings):
        phones.append(Phone(browser, **settings))
        return phones[-1].open(server.url + path)

    yield make
    for each in phones:
        each.context.close()
    assert [fault for each in phones for fault in each.faults] == []
