"""Builds the site and writes it to a folder, touching no file but its own."""

import tempfile
from collections.abc import Mapping
from pathlib import Path

from companion.pocket.site import downloads, packing
from companion.pocket.site.bytecode import compile_ahead
from companion.pocket.site.gathering import gather
from companion.pocket.site.tools import CannotBuild, Tools

#: Marks a folder as ours.
MARK = "companion-pocket.txt"
_MARK_TEXT = "`companion pocket` wrote this site, and may write it again.\n"


def write_site(folder: Path) -> int:
    """Gives its size in bytes."""
    try:
        _refuse_if_anothers(folder)
        files = build(Tools.of_this_user())
        write(folder, files)
    except OSError as error:
        raise CannotBuild(f"Cannot write {error.filename or folder}: {error.strerror}.") from None
    return sum(map(len, files.values()))


def build(tools: Tools) -> packing.Files:
    with tempfile.TemporaryDirectory() as scratch:
        stage = Path(scratch)
        gather(stage, downloads.pyodide(tools), downloads.wheels(tools))
        compile_ahead(stage, tools)
        return packing.site(stage)


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    (folder / "files").mkdir(parents=True, exist_ok=True)
    (folder / MARK).write_text(_MARK_TEXT)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    for path in folder.glob("files/*.bin"):
        if f"files/{path.name}" not in files:
            path.unlink()


def _refuse_if_anothers(folder: Path) -> None:
    """A new clone of an empty repository is as good as empty."""
    names = {path.name for path in folder.iterdir()} if folder.exists() else set()
    if MARK not in names and names - {".git", ".DS_Store"}:
        raise CannotBuild(
            f"{folder} holds other files, and has been left as it is. Choose a new or empty folder."
        )
