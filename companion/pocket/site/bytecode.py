"""Compiles ahead, with Pyodide's own Python in Node. A phone would take seconds at each start."""

import json
from pathlib import Path

from companion.pocket.site.tools import Tools, run

_IN_NODE = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide/pyodide.mjs";

// Node would print the line at fault, which is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});
// Without the columns for tracebacks, bytecode is a fifth smaller.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/stage", ".");
pyodide.runPython(readFileSync(%s, "utf8"));
"""


def compile_ahead(stage: Path, tools: Tools) -> None:
    in_pyodide = Path(__file__).with_name("in_pyodide.py")
    (stage / "compile.mjs").write_text(_IN_NODE % json.dumps(str(in_pyodide)))
    run([*tools.node(), "compile.mjs"], "Could not compile Companion for a phone.", stage)
