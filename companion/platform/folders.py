"""Where things are, in a checkout and when installed."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_INSTALLED = (_PACKAGE / "templates").is_dir()
_ROOT = _PACKAGE if _INSTALLED else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
BUILT = _PACKAGE / "built"
TRANSLATIONS = _PACKAGE / "translations"


def default_data() -> Path:
    # Only a laptop has this package.
    from platformdirs import user_data_path

    # Flask's own default is inside the virtual environment, which an upgrade may replace.
    return user_data_path("companion", appauthor=False) if _INSTALLED else _ROOT / "instance"
