"""Runs JavaScript that imports the app's sources."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from scripts.build_assets import ROOT, find_esbuild

HOW_TO_GET_IT = "needs Node 18 or newer on PATH. On Debian or Ubuntu: sudo apt install nodejs"
BUNDLING = ("--bundle", "--platform=node", "--format=esm", "--sourcemap=inline")


def run_in_node(path, *arguments, **subprocess_options):
    """Bundles it first, as Node 20 cannot load TypeScript. Captures the output as text."""
    node = shutil.which("node")
    if not node:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(HOW_TO_GET_IT)
    with tempfile.TemporaryDirectory() as scratch:
        bundle = Path(scratch, f"{Path(path).stem}.mjs")
        command = [find_esbuild(), path, *BUNDLING, "--log-level=warning", f"--outfile={bundle}"]
        subprocess.run(command, cwd=ROOT, check=True)
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        defaults = {"encoding": "utf-8", "timeout": 60}
        if "capture_output" not in subprocess_options:
            defaults |= pipes
        command = [node, "--enable-source-maps", bundle, *map(str, arguments)]
        return subprocess.run(command, **defaults | subprocess_options)
