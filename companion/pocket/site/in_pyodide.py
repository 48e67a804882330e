"""Run by bytecode.py, inside Pyodide.

Bytecode takes the place of Companion's sources, and of each library module that opening the app
imports. Opening it also proves that nothing it needs was left out.
"""

import marshal
import pickle
import sys
import tempfile
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType

STAGE = Path("/stage")
BASE = "https://localhost/app"
#: All that companion/language.py asks Babel for. Dates, units and money are most of the rest.
LOCALE_DATA = (
    *("languages", "scripts", "list_patterns", "ordinal_form"),
    *("decimal_formats", "number_symbols"),
)

compiled: dict[Path, CodeType] = {}


def code_of(source: Path) -> CodeType:
    if source not in compiled:
        name = source.relative_to(STAGE)
        # The libraries do without their docstrings and assertions.
        optimize = 0 if name.parts[0] == "app" else 2
        compiled[source] = compile(source.read_bytes(), name, "exec", optimize=optimize)
    return compiled[source]


def code_for_import(loader: SourceFileLoader, _name: str) -> CodeType:
    return code_of(Path(loader.path))


def cut_locales() -> None:
    """Here, as only the phone's own Babel can be trusted to write what it will read."""
    for path in STAGE.glob("libraries/babel/locale-data/*.dat"):
        data = pickle.loads(path.read_bytes())
        path.write_bytes(pickle.dumps({key: data[key] for key in LOCALE_DATA if key in data}))


def speak_each_language() -> None:
    language = import_module("companion.language")
    for each in import_module("companion.web.http.languages").languages().values():
        language.current.set(each)
        numbers = [language.ordinal(2), language.in_figures(5000), language.in_tenths(3.4)]
        language.listed([each.name, language.all_of(numbers), language.one_of(numbers)])


def open_the_app() -> None:
    browser = import_module("companion.pocket.browser")
    pocket = browser.open_compiled(tempfile.mkdtemp(), BASE, lambda _done: None)
    for path in ("/", "/pass-on"):
        status, _headers, _body = pocket("GET", BASE + path, [("Cookie", "zone=UTC")], b"")
        if status != 200:
            raise RuntimeError(f"The page {path} gave {status}.")
    # A table reads its zone at the first tap, and that imports more.
    import_module("zoneinfo").ZoneInfo("Europe/London")


def compile_those_from_the_zip() -> None:
    """Pyodide starts from its own zip, and later takes the rest of those packages from it too."""
    for module in list(sys.modules.values()):
        _zip, found, name = (getattr(module, "__file__", None) or "").partition(".zip/")
        if found:
            code_of(STAGE / "standard" / name)


def main() -> None:
    sys.path = [str(STAGE / part) for part in ("standard", "libraries", "app")]
    # So that an import and this script do not each compile the module.
    SourceFileLoader.get_code = code_for_import  # type: ignore[assignment,method-assign]
    cut_locales()
    open_the_app()
    speak_each_language()
    compile_those_from_the_zip()
    for source in sorted({*compiled, *(STAGE / "app").rglob("*.py")}):
        # With no source beside it, nothing in the header but the magic number is read.
        header = MAGIC_NUMBER + bytes(12)
        source.with_suffix(".pyc").write_bytes(header + marshal.dumps(code_of(source)))
        source.unlink()


if __name__ == "__main__":
    main()
