"""Fetches what is pinned, once. A file is checked each time that it is used."""

import hashlib
import tempfile
from collections.abc import Sequence
from pathlib import Path

from companion.pocket.site.pins import PLATFORMS, PYODIDE, PYTHON, WHEELS, Pin
from companion.pocket.site.tools import CannotBuild, Command, Tools, run

_FAILED = "Could not download {}: building needs the internet, once."


def pyodide(tools: Tools) -> Path:
    if _missing(tools.cache, [PYODIDE]):
        options = ["--fetch-timeout=60000", "--fetch-retries=1", "--fetch-retry-mintimeout=500"]
        pack = [*tools.npm(), "pack", f"{PYODIDE.name}@{PYODIDE.version}", *options]
        _fetch(pack, [PYODIDE], tools.cache, _FAILED.format("Pyodide"))
    return tools.cache / PYODIDE.sha256


def wheels(tools: Tools) -> list[Path]:
    if missing := _missing(tools.cache, WHEELS):
        with tempfile.TemporaryDirectory() as scratch:
            # Of a version's wheels, pip takes the one that has the hash.
            lines = [f"{pin.name}=={pin.version} --hash=sha256:{pin.sha256}" for pin in missing]
            (wanted := Path(scratch, "wanted.txt")).write_text("\n".join(lines))
            options = ["--no-deps", "--only-binary=:all:", f"--python-version={PYTHON}"]
            options += [f"--platform={platform}" for platform in PLATFORMS]
            download: Command = [*tools.pip(), "download", *options, "--requirement", wanted]
            _fetch(download, missing, tools.cache, _FAILED.format("the Python packages"))
    return [tools.cache / pin.sha256 for pin in WHEELS]


def _missing(cache: Path, pins: Sequence[Pin]) -> list[Pin]:
    return [pin for pin in pins if _sha256(cache / pin.sha256) != pin.sha256]


def _sha256(path: Path) -> str | None:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.exists() else None


def _fetch(command: Command, pins: Sequence[Pin], cache: Path, failure: str) -> None:
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        run(command, failure, Path(scratch))
        arrived = {_sha256(path): path for path in Path(scratch).iterdir()}
        for pin in pins:
            if pin.sha256 not in arrived:
                raise CannotBuild(f"The {pin.name} that was downloaded does not match its hash.")
            arrived[pin.sha256].replace(cache / pin.sha256)
