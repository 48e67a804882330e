"""The licences of what the site holds besides Companion, as one text."""

import sysconfig
from pathlib import Path

from companion.pocket.site.pins import PYODIDE, PYTHON

# Pyodide's package holds no licence file.
_PYODIDE = f"""\
Pyodide {PYODIDE.version} is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide/tree/{PYODIDE.version}

It holds Python {PYTHON}, copyright 2001 Python Software Foundation. Parts of Python's library are
left out here, and parts are compiled. Its licence, and those of the software that it includes:
https://docs.python.org/{PYTHON}/license.html
"""


def of(stage: Path) -> str:
    texts = {"Pyodide and Python": _PYODIDE}
    pythons = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    if pythons.exists():
        texts["Python"] = pythons.read_text(encoding="utf-8")
    for folder in (stage / "libraries", stage / "app"):
        # Windows ignores case, and so also finds each wheel's folder `licenses`.
        for path in sorted(filter(Path.is_file, folder.rglob("*LICENSE*"))):
            texts[path.relative_to(folder).as_posix()] = path.read_text(encoding="utf-8")
    return "\n\n".join(f"==== {title} ====\n\n{text}" for title, text in texts.items())
