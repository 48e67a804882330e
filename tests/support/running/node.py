"""Runs JavaScript that imports the app's sources."""

import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from scripts.build_assets import ROOT, find_esbuild
from tests.support.running.scheduling import missing_tool

HOW_TO_GET_IT = "needs Node 18 or newer on PATH. On Debian or Ubuntu: sudo apt install nodejs"
BUNDLING = ("--bundle", "--platform=node", "--format=esm", "--sourcemap=inline")


@contextmanager
def node_command(path):
    """Bundles it first, as Node 20 cannot load TypeScript."""
    node = shutil.which("node")
    if not node:
        missing_tool(HOW_TO_GET_IT)
    with tempfile.TemporaryDirectory() as scratch:
        bundle = Path(scratch, f"{Path(path).stem}.mjs")
        command = [find_esbuild(), path, *BUNDLING, "--log-level=warning", f"--outfile={bundle}"]
        subprocess.run(command, cwd=ROOT, check=True)
        yield [node, "--enable-source-maps", bundle]


def run_in_node(path, input=None, timeout=60):
    """Captures the output as text."""
    with node_command(path) as command:
        return subprocess.run(
            command, input=input, timeout=timeout, capture_output=True, encoding="utf-8"
        )
