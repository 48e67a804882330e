"""Proves that each way of installing the last commit gives a Companion that serves.

Run from the checkout, with uv installed: python -m scripts.check_installs
"""

import os
import re
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.running.server import Server

ROOT = Path(__file__).resolve().parent.parent
SAMPLE = ROOT / "tests" / "records" / "furruits-two-players.txt"
UV = (sys.executable, "-m", "uv", "--quiet")
MARKS = (b"outerMorph", b"htmx-request", b"--paper", b"PNG")


def run(*command, **more):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **more).stdout


def check(title, command, cwd, data, marks=MARKS):
    """`data` is where this kind of install should keep its games when not told."""
    where = {"cwd": cwd, "env": os.environ | {"XDG_DATA_HOME": str(data.parent)}}
    path = run(*command, "import", SAMPLE, **where).splitlines()[-1]
    assert (data / "companion.db").exists(), f"{title}: no database in {data}"
    with Server(data, command, **where) as server:
        page = server.get(path)
        assert "wins!" in page and "█" in server.printed
        files = page.encode()
        for url in re.findall(r'"(/static/[^"]+)"', page):
            with server.open(url) as response:
                assert response.status == 200, f"{title}: {url} is missing"
                files += response.read()
        assert all(mark in files for mark in marks), f"{title}: a file is old or missing"
        with server.open(f"{path}/events") as stream:
            assert stream.readline().startswith(b"data: ")
            server.process.send_signal(signal.SIGTERM)
            assert server.wait() == 0
    print(f"ok: {title}")


def check_checkout(title, command, cwd, clone):
    check(title, command, cwd, clone / "instance")
    with (clone / "static" / "app.css").open("a") as sheet:
        sheet.write(".edited { top: 0 }")
    check(f"{title}, after an edit", command, cwd, clone / "instance", [b".edited{top:0}"])


def installed(scratch, name, source):
    venv = scratch / name
    run(*UV, "venv", "--python", sys.executable, venv)
    run(*UV, "pip", "install", "--python", venv, source)
    check(name, [venv / "bin" / "companion"], venv, scratch / f"{name}-data" / "companion")


def check_pocket(venv, scratch):
    """With nothing downloaded yet, and no pip in the environment."""
    site, env = scratch / "pocket", os.environ | {"XDG_CACHE_HOME": str(scratch / "cache")}
    run(venv / "bin" / "companion", "pocket", site, cwd=venv, env=env)
    assert "Starting" in (site / "index.html").read_text() and (site / "service.js").exists()
    print("ok: the pocket edition, from the wheel")


def main():
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        clones = [scratch / name for name in ("to-build", "with-uv", "with-run")]
        for clone in clones:
            run("git", "clone", "--quiet", ROOT, clone)
        to_build, with_uv, with_run = clones

        # This builds an sdist, and the wheel from that.
        run(*UV, "build", "--out-dir", scratch / "dist", cwd=to_build)
        installed(scratch, "wheel", next((scratch / "dist").glob("*.whl")))
        check_pocket(scratch / "wheel", scratch)
        installed(scratch, "git", f"git+{to_build.as_uri()}")
        check_checkout("uv run", [*UV, "run", "companion"], with_uv, with_uv)
        run(*UV, "run", "pytest", "tests/engine", cwd=with_uv)
        check_checkout("./run", [with_run / "run"], scratch, with_run)


if __name__ == "__main__":
    main()
