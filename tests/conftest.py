import gc
import random
import secrets
from contextlib import closing
from datetime import datetime, timedelta
from unittest.mock import patch

import pytest
from hypothesis import settings
from jinja2 import FileSystemBytecodeCache

from companion.platform.network import Address
from companion.storage.database import Database
from companion.tables.store import Tables
from companion.web.app import create_app
from companion.web.routes import importing
from scripts import build_assets
from tests.support.play.games import furruits
from tests.support.routes.client import TableClient
from tests.support.running.clock import set_clock
from tests.support.running.scheduling import THOROUGH
from tests.support.running.server import Server
from tests.support.running.tables import new_table

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

#: In this computer's zone, and far from the hour at which an evening ends.
NOON = datetime(2027, 1, 15, 12).astimezone()
#: A test has to pass whether all its requests fall in one second, or no two do.
TICK = timedelta(milliseconds=1100 if THOROUGH else 1)


def pytest_configure(config):
    """Once for a run, before its workers start, so that no test meets an old build."""
    if not hasattr(config, "workerinput"):
        build_assets.build()


def pytest_collection_finish():
    """Or a seventh of a route's test goes on looking for garbage among the modules and tests."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def seeded_secrets(request):
    """A test's links and ids are the same in every run, and so is a tournament's seating."""
    chance = random.Random(request.node.nodeid)
    with patch.multiple(secrets, token_bytes=chance.randbytes, choice=chance.choice):
        yield


@pytest.fixture
def tables(tmp_path, monkeypatch):
    set_clock(monkeypatch, NOON, TICK)
    with closing(Tables(Database(tmp_path))) as tables:
        yield tables


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """Or compiling them again would be most of what a test of a route does."""
    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture
def app(tables, compiled_templates, monkeypatch):
    # However busy this computer is, an import is over by the time that it is answered.
    monkeypatch.setattr(importing, "PATIENCE_SECONDS", 60)
    app = create_app(tables, Address())
    app.jinja_env.bytecode_cache = compiled_templates
    return app


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def seat(tables, client):
    """Puts a game on a new table."""
    return lambda position: TableClient(client, f"/t/{new_table(tables, position).token}")


@pytest.fixture
def table(seat):
    """Ana and Ben at Furruits, with the market open."""
    return seat(furruits())


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as server:
        yield server
    assert "Traceback" not in server.printed


@pytest.fixture
def server(own_server):
    return own_server
