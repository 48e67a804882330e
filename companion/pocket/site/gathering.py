"""Lays out, in a scratch folder, all that Python needs on a phone and little else."""

import json
import re
import shutil
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Iterable
from contextlib import closing
from fnmatch import fnmatch, translate
from pathlib import Path

from babel.core import get_global

from companion.platform import folders
from companion.pocket.app import open_pocket
from companion.pocket.browser import COMPILED_TEMPLATES
from companion.web.http.languages import languages

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
STANDARD_LIBRARY = "python_stdlib.zip"
# The larger parts that nothing imports. The rest stays, as some is imported only in rare cases.
_UNUSED = (
    *("_pyrepl/*", "multiprocessing/*", "unittest/*", "xml/*", "xmlrpc/*"),
    *("doctest.py", "imaplib.py", "mailbox.py", "pdb.py", "pickletools.py", "pydoc.py"),
    *("_pydatetime.py", "_pyio.py", "optparse.py", "smtplib.py", "*.dist-info/RECORD"),
    *("babel/messages/*", "qrcode/tests/*", "werkzeug/debug/*", "*-linux-gnu.so", "*.c", "*.pyi"),
)


def gather(stage: Path, pyodide: Path, wheels: Iterable[Path]) -> None:
    """Makes the folders pyodide, standard, libraries and app."""
    with tarfile.open(pyodide) as package:
        for name in (*PYODIDE_FILES, STANDARD_LIBRARY):
            file = package.extractfile(f"package/{name}")
            assert file
            (stage / "pyodide").mkdir(exist_ok=True)
            (stage / "pyodide" / name).write_bytes(file.read())
    # With no packages listed, Pyodide has nothing that it could fetch.
    listing = stage / "pyodide" / "pyodide-lock.json"
    listing.write_text(json.dumps(json.loads(listing.read_bytes()) | {"packages": {}}))
    is_wanted = _chooser()
    _unzip(stage / "pyodide" / STANDARD_LIBRARY, stage / "standard", is_wanted)
    for wheel in wheels:
        _unzip(wheel, stage / "libraries", is_wanted)
    left_out = shutil.ignore_patterns("__pycache__", "*.po", "templates", "site")
    shutil.copytree(folders.BUILT.parent, stage / "app" / "companion", ignore=left_out)
    _compile_templates(stage / "app" / "companion" / "pocket" / COMPILED_TEMPLATES.name)


def _compile_templates(target: Path) -> None:
    """To Python source, which is the same whichever Python makes it."""
    with tempfile.TemporaryDirectory() as data, closing(open_pocket(Path(data), "")) as pocket:
        pocket.app.jinja_env.compile_templates(target, zip=None, ignore_errors=False)


def _unzip(path: Path, folder: Path, is_wanted: Callable[[str], bool]) -> None:
    with zipfile.ZipFile(path) as archive:
        archive.extractall(folder, [name for name in archive.namelist() if is_wanted(name)])


def _chooser() -> Callable[[str], bool]:
    locales = {name for each in languages().values() for name in _lineage(str(each.locale))}

    unused = re.compile("|".join(map(translate, _UNUSED)))

    def is_wanted(name: str) -> bool:
        if fnmatch(name, "babel/locale-data/*.dat"):
            return Path(name).stem in locales
        return not unused.match(name)

    return is_wanted


def _lineage(locale: str) -> list[str]:
    """A locale and those it inherits from: en_GB, en_001, en and root."""
    if locale == "root":
        return [locale]
    parent = get_global("parent_exceptions").get(locale) or locale.rpartition("_")[0] or "root"
    return [locale, *_lineage(parent)]
