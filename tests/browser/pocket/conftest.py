"""The pocket edition, built by its command and installed from a stand-in host."""

from contextlib import closing

import pytest
from filelock import FileLock

from tests.support.browser.pocket import PocketPhone
from tests.support.browser.static_host import FOLDER, StaticHost, build_site, with_worker_prelude


@pytest.fixture(scope="session")
def site(browser, tmp_path_factory, worker_id):
    """Built once, for all the workers."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "pocket-site"
    with FileLock(folder.with_suffix(".lock")):
        return folder if folder.exists() else build_site(folder)


@pytest.fixture
def host(site):
    """In no test does it get a body, or the address of one of the app's pages."""
    with closing(StaticHost(site)) as host:
        yield host
    assert host.sent == []
    assert {path for path in host.asked if not path.startswith(FOLDER)} <= {"/favicon.ico"}
    assert [path for path in host.asked if path.startswith(f"{FOLDER}app")] == []


@pytest.fixture
def publish(host, site, tmp_path):
    """Puts a version on the host whose worker first runs the script that is given."""

    def publish(prelude):
        host.site = with_worker_prelude(site, tmp_path / "published", prelude)

    return publish


@pytest.fixture
def new_phone(browser, host, tmp_path):
    with closing(PocketPhone(browser.browser_type, tmp_path / "profile", host.url)) as phone:
        yield phone


@pytest.fixture
def pocket(new_phone, host):
    """Installed, and with no network."""
    new_phone.open()
    host.is_online = False
    return new_phone


@pytest.fixture
def playing(pocket):
    return pocket.start_fruity()
