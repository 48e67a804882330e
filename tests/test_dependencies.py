"""pyproject.toml declares what Companion imports, and nothing else."""

import ast
import re
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
#: Only mypy imports it, so it is among the lint tools.
FOR_TYPES_ONLY = {"typing_extensions"}
#: The standard library's zoneinfo imports it.
IMPORTED_FOR_US = {"tzdata"}


def imported_modules(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_the_dependencies_are_the_libraries_that_are_imported():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    # Each of them is imported under its own name.
    declared = {re.match(r"[\w-]+", each)[0].replace("-", "_") for each in project["dependencies"]}
    sources = (ROOT / "companion").rglob("*.py")
    imported = {module.partition(".")[0] for path in sources for module in imported_modules(path)}
    libraries = imported - sys.stdlib_module_names - {"companion"}
    assert libraries - FOR_TYPES_ONLY == declared - IMPORTED_FOR_US
