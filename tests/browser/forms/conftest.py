"""A test says with `sends` which form it sends, and the `form` fixture holds it to that."""

import pytest

from tests.support.browser.forms import MARKING_SERVER
from tests.support.browser.sending import Form
from tests.support.running.server import Server


@pytest.fixture(scope="module")
def shared_server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("forms"), MARKING_SERVER) as server:
        yield server


@pytest.fixture
def form(request, server, phone):
    form = Form(server, phone(), request.param)
    yield form
    assert form.sent
