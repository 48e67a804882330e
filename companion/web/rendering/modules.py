"""Joins an ES module and all that it imports into one script.

A phone finds a module's imports only once it has the module, so each level would cost a round
trip. Only these forms are understood, each at the start of a line:

    import "./file.js";
    import { one, two } from "../folder/file.js";
    export const | function | async function | class name

With no `export let` and no cycles, a name never changes after it is imported. No two modules export
the same name. So all exports can share one outer scope, and the script behaves as the modules
would.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from rjsmin import jsmin

_IMPORT = re.compile(
    r'^import (?:\{(?P<names>\s*(?:[\w$]+,\s*)*[\w$]+,?\s*)\} from )?"(?P<file>\.\.?/[^"]+)";',
    re.MULTILINE,
)
_EXPORT = re.compile(
    r"^export (?=(?:const|function|async function|class) (?P<name>[\w$]+))", re.MULTILINE
)
_OTHER_FORM = re.compile(
    r"^[ \t]*(?:import|export)\b.*|\bimport(?:\(|\.meta\b).*"
    # The minifier would drop the spaces from a template literal inside another.
    r"|\$\{[^}]*`.*",
    re.MULTILINE,
)


class CannotJoin(Exception):
    """The message names the file, and what is wrong in it."""


@dataclass(frozen=True)
class _Module:
    exports: list[str]
    code: str


def join_modules(entry: Path) -> str:
    """A minified classic script. Each module runs once, after its imports, in its own scope."""
    modules: dict[Path, _Module] = {}
    _add(entry.resolve(), modules, importers=())
    code = "".join(module.code for module in modules.values())
    return str(jsmin(f'(() => {{ "use strict"; {code} }})();'))


def _add(path: Path, modules: dict[Path, _Module], importers: tuple[Path, ...]) -> _Module:
    if path in importers:
        cycle = [*importers[importers.index(path) :], path]
        raise CannotJoin(f"{path}: import cycle: {' -> '.join(each.name for each in cycle)}")
    if path in modules:
        return modules[path]
    source = path.read_text(encoding="utf-8")
    body = _EXPORT.sub("", _IMPORT.sub("", source))
    if other := _OTHER_FORM.search(body):
        raise CannotJoin(f"{path}: unsupported form: {other[0].strip()}")

    for statement in _IMPORT.finditer(source):
        file, names = statement["file"], re.findall(r"[\w$]+", statement["names"] or "")
        target = (path.parent / file).resolve()
        if not target.is_file():
            raise CannotJoin(f"{path}: there is no {file}")
        imported = _add(target, modules, (*importers, path))
        if missing := [name for name in names if name not in imported.exports]:
            raise CannotJoin(f"{path}: {file} does not export {', '.join(missing)}")

    exports = _EXPORT.findall(source)
    for other_path, module in modules.items():
        if shared := [name for name in exports if name in module.exports]:
            raise CannotJoin(f"{path}: {other_path.name} also exports {', '.join(shared)}")
    listed = f"{{ {', '.join(exports)} }}"
    code = f"const {listed} = (() => {{ {body}\nreturn {listed}; }})();"
    modules[path] = _Module(exports, code if exports else f"{{ {body}\n}}")
    return modules[path]
