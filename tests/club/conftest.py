import pytest

from companion.club import room
from tests.support.routes.night import Host


@pytest.fixture
def host(app, tables, monkeypatch):
    monkeypatch.setattr(room, "FRESH_SECONDS", -1)
    return Host(app, tables.keys().host)
