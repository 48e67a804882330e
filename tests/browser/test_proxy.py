"""The nginx settings in the docs, tried as they are written."""

import re
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest

from tests.support.browser.phone import PATIENCE_MS
from tests.support.browser.seating import add_players
from tests.support.running.ports import reserve_port
from tests.support.running.scheduling import missing_tool
from tests.support.running.server import Server

DOC = Path(__file__).parents[2] / "docs" / "running.md"


@pytest.fixture
def proxied(tmp_path):
    if not (shutil.which("nginx") and shutil.which("openssl")):
        missing_tool("Needs nginx and openssl.")
    server = Server(tmp_path / "data")
    port = reserve_port(server)
    server.url = f"https://table.test:{port}"
    server.flags = ["--url", server.url, "--no-browser"]
    certificate = (
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=table.test -out cert.pem -keyout key.pem"
    )
    subprocess.run(["openssl", *certificate.split()], cwd=tmp_path, check=True, capture_output=True)
    site = re.search(r"```nginx\n(.*?)```", DOC.read_text(encoding="utf-8"), re.DOTALL)[1]
    site = site.replace("443", f"127.0.0.1:{port}").replace(":8642", f":{server.port}")
    folders = "".join(
        f"{k}_temp_path .;" for k in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ {folders} {site} }}"
    )
    with (
        server,
        subprocess.Popen(["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx,
    ):
        for _ in range(PATIENCE_MS // 50):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.05)
        yield server
        nginx.terminate()


def test_a_game_is_live_over_https(phone, proxied):
    ana, ben = (phone(ignore_https_errors=True) for _ in range(2))
    ana.open(f"{proxied.url}/new/guju-guju")
    add_players(ana.page, "Ana", "Ben")
    ana.page.get_by_role("button", name="Start").tap()
    ana.page.wait_for_function("() => document.querySelector('dialog img')?.complete")
    link = ana.scan()
    assert link.startswith(f"{proxied.url}/t/")
    ben.open(link).tap("out 2", "out")
    ana.sees("Ben wins!")
