"""Static files: joined, minified and compressed once, under URLs that change with them."""

import base64
import gzip
import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from jinja2.utils import htmlsafe_json_dumps
from rcssmin import cssmin

from companion.language import Language
from companion.web.rendering import colours
from companion.web.rendering.modules import join_modules

# Served together as app.css.
SHARED_STYLES = (
    "css/base.css",
    "css/themes.css",
    "css/frame.css",
    "css/board.css",
    "css/deal.css",
    "css/my-seat.css",
    "css/scoreboard.css",
    "css/cheer.css",
    "css/mending.css",
    "css/help.css",
)
# Ends each page's own stylesheet, as it has to come last and a request of its own would cost time.
LAST_STYLE = "css/narrow.css"
_MESSAGE = re.compile(r'(?<=\b_\()"[^"]*"')
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}


@dataclass(frozen=True)
class Asset:
    plain: bytes
    gzipped: bytes
    mimetype: str


@dataclass(frozen=True)
class Assets:
    files: dict[str, Asset]
    #: A hash of them all.
    build: str


@cache
def for_a_page(asset: Asset, language: Language) -> tuple[str, str]:
    """Its text with its messages translated, and what a Content-Security-Policy calls that."""

    def translated(match: re.Match[str]) -> str:
        return str(
            htmlsafe_json_dumps(
                language.catalogue.gettext(json.loads(match[0])), ensure_ascii=False
            )
        )

    text = _MESSAGE.sub(translated, asset.plain.decode())
    return text, f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


@cache
def load(folder: Path) -> Assets:
    files, digest = {}, hashlib.sha256()
    for name, plain in _contents(folder):
        files[name] = Asset(plain, gzip.compress(plain, 9, mtime=0), _TYPES[Path(name).suffix])
        digest.update(plain)
    return Assets(files, digest.hexdigest()[:8])


def _contents(folder: Path) -> Iterator[tuple[str, bytes]]:
    yield "app.css", _minified(*(folder / name for name in SHARED_STYLES)) + colours.stylesheet()
    # A file directly in js/ is a page's script. The folders there hold the modules it imports.
    for path in sorted(folder.glob("js/*.js")):
        yield f"js/{path.name}", join_modules(path).encode()
    for path in sorted(folder.rglob("*.*")):
        name = path.relative_to(folder).as_posix()
        if name in (*SHARED_STYLES, LAST_STYLE) or name.startswith("js/"):
            continue
        if path.suffix == ".css":
            yield name, _minified(path, folder / LAST_STYLE)
        elif path.suffix in _TYPES:
            yield name, path.read_bytes()


def _minified(*sheets: Path) -> bytes:
    return b"\n".join(cssmin(sheet.read_bytes()) for sheet in sheets)
