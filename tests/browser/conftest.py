from contextlib import closing

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import firefox as gecko
from tests.support.browser import webkit
from tests.support.browser.phone import HOW_TO_GET_IT, Phone, find_browser, launch
from tests.support.running.scheduling import missing_tool
from tests.support.running.server import Server


@pytest.fixture(scope="session")
def browser():
    if not find_browser():
        missing_tool(HOW_TO_GET_IT)
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


@pytest.fixture(scope="session")
def shared_server(browser, tmp_path_factory):
    """Asks for the browser so as not to start for tests that are skipped."""
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def server(shared_server):
    """One server for many tests, each at tables of its own. A test may kill it."""
    if shared_server.process.poll() is not None:
        shared_server.start()
    yield shared_server
    printed = shared_server.printed
    shared_server.output.clear()
    assert "Traceback" not in printed


@pytest.fixture
def phone(browser, server):
    """Makes a phone, with a page of the real server open if given its path."""
    phones = []

    def make(path=None, **settings):
        phones.append(Phone(browser, **settings))
        return phones[-1].open(server.url + path) if path else phones[-1]

    yield make
    for each in phones:
        each.context.close()
    assert [fault for each in phones for fault in each.faults] == []


@pytest.fixture
def offline_selenium(monkeypatch):
    """So that nothing leaves this machine."""
    for name, value in {"no_proxy": "*", "SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}.items():
        monkeypatch.setenv(name, value)


@pytest.fixture
def iphone(tmp_path, offline_selenium):
    if not webkit.find_webkit():
        missing_tool(webkit.HOW_TO_GET_IT)
    with webkit.virtual_screen() as display, closing(webkit.IPhone(display, tmp_path)) as phone:
        yield phone


@pytest.fixture
def firefox(offline_selenium):
    if not gecko.find_firefox():
        missing_tool(gecko.HOW_TO_GET_IT)
    with closing(gecko.Firefox()) as phone:
        yield phone
