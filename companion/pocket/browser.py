"""What the browser's worker calls: see static/js/pocket/python/app.ts."""

from pathlib import Path

from jinja2 import ModuleLoader

from companion.pocket.app import Pocket, open_pocket
from companion.pocket.progress import ProgressBar, ShowProgress
from companion.storage.database import StorageError
from companion.tables import pacing

#: Where `companion pocket` puts the templates, compiled ahead.
COMPILED_TEMPLATES = Path(__file__).with_name("compiled_templates")


def open_compiled(data: str, base: str, show_progress: ShowProgress) -> Pocket | None:
    """None if the database cannot be opened. What the error advises is only for a laptop."""
    pacing.watcher.set(ProgressBar(show_progress))
    try:
        pocket = open_pocket(Path(data), base)
    except StorageError:
        return None
    pocket.app.jinja_env.loader = ModuleLoader(COMPILED_TEMPLATES)
    return pocket
