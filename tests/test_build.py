"""The hook that fetches htmx, called as an installer calls it."""

import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from hatchling import build

from scripts import build_hook
from tests.support.server import free_port

ROOT = Path(__file__).parents[1]
needs_npm = pytest.mark.skipif(not shutil.which("npm"), reason="needs npm")


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """As much of a fresh clone as the hook needs, as the current folder."""
    folder = tmp_path / "checkout"
    (folder / "scripts").mkdir(parents=True)
    for name in ("pyproject.toml", "README.md", "scripts/build_hook.py"):
        shutil.copy(ROOT / name, folder / name)
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def no_npm(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))


def add_htmx(checkout):
    return shutil.copytree(ROOT / "static" / "vendor", checkout / "static" / "vendor")


def build_wheel(checkout, port):
    """With a port on loopback as npm's registry, and none of this computer's settings."""
    settings = {
        "npm_config_registry": f"http://127.0.0.1:{port}",
        "npm_config_noproxy": "127.0.0.1",
        "npm_config_cache": str(checkout.parent / "cache"),
        "npm_config_userconfig": str(checkout.parent / "npmrc"),
    }
    env = {k: v for k, v in os.environ.items() if not k.lower().startswith("npm_config_")}
    command = [sys.executable, "-c", "from hatchling import build; build.build_wheel('dist')"]
    return subprocess.run(command, env=env | settings, capture_output=True, text=True, timeout=60)


def test_node_is_asked_for_without_htmx_and_npm(checkout, no_npm):
    assert build.get_requires_for_build_wheel() == [build_hook.NODE]


def test_node_is_not_asked_for_where_htmx_is_present_and_current(checkout, no_npm):
    vendor = add_htmx(checkout)
    assert build.get_requires_for_build_wheel() == []
    assert build_wheel(checkout, free_port()).returncode == 0
    (vendor / build_hook.STAMP).write_text("0.0.1")
    assert build.get_requires_for_build_wheel() == [build_hook.NODE]


@needs_npm
def test_node_is_not_asked_for_where_there_is_npm(checkout):
    assert build.get_requires_for_build_wheel() == []


@needs_npm
def test_an_unreachable_registry_gets_one_sentence(checkout):
    result = build_wheel(checkout, free_port())
    assert result.returncode == 1
    assert result.stderr == (
        "Could not download htmx from the npm registry (ECONNREFUSED): "
        "installing needs the internet, once.\n"
    )


class WrongRegistry(BaseHTTPRequestHandler):
    """Has a package of the right name and version, with nothing in it."""

    def do_GET(self):
        package = {"name": "htmx.org", "version": build_hook.VERSION}
        self.send_response(200)
        self.end_headers()
        if self.path.endswith(".tgz"):
            with tarfile.open(fileobj=self.wfile, mode="w|gz") as archive:
                manifest = tarfile.TarInfo("package/package.json")
                manifest.size = len(content := json.dumps(package).encode())
                archive.addfile(manifest, io.BytesIO(content))
        else:
            package["dist"] = {"tarball": f"http://{self.headers['Host']}/htmx.tgz"}
            listing = {"name": "htmx.org", "versions": {build_hook.VERSION: package}}
            self.wfile.write(json.dumps(listing).encode())


@needs_npm
def test_another_package_than_the_pinned_one_is_refused(checkout):
    with HTTPServer(("127.0.0.1", 0), WrongRegistry) as registry:
        threading.Thread(target=registry.serve_forever, args=(0.01,), daemon=True).start()
        result = build_wheel(checkout, registry.server_port)
        registry.shutdown()
    assert result.stderr.endswith("does not match its pinned hash.\n")
    assert not list(checkout.glob("static/vendor/*"))
