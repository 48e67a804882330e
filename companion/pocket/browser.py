"""What the browser's worker calls: see static/js/pocket/python/app.ts."""

from pathlib import Path

from jinja2 import ModuleLoader

from companion.pocket.app import Pocket, open_pocket

#: Where `companion pocket` puts the templates, compiled ahead.
COMPILED_TEMPLATES = Path(__file__).with_name("compiled_templates")


def open_compiled(data: str, base: str) -> Pocket:
    pocket = open_pocket(Path(data), base)
    pocket.app.jinja_env.loader = ModuleLoader(COMPILED_TEMPLATES)
    return pocket
