"""Static files: joined, minified and compressed once, under URLs that change with them."""

import gzip
import hashlib
from dataclasses import dataclass
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin

# Any other file is served by itself, under its path.
BUNDLES = {
    "app.css": (
        "css/base.css",
        "css/themes.css",
        "css/frame.css",
        "css/board.css",
        "css/scoreboard.css",
        "css/cheer.css",
        "css/mending.css",
        "css/help.css",
    ),
    "app.js": ("vendor/htmx.min.js", "js/page.js"),
    "table.js": (
        "js/board.js",
        "js/stream.js",
        "js/outbox.js",
        "js/taps.js",
        "js/cheer.js",
        "js/me.js",
    ),
}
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

    def url(self, name: str) -> str:
        """Empty if there is no such file, as for a game with no stylesheet of its own."""
        return f"/static/{self.build}/{name}" if name in self.files else ""


def load(folder: Path) -> Assets:
    bundled = {part for parts in BUNDLES.values() for part in parts}
    names = (path.relative_to(folder).as_posix() for path in sorted(folder.rglob("*.*")))
    alone = {name: (name,) for name in names if name not in bundled and Path(name).suffix in _TYPES}
    files, digest = {}, hashlib.sha256()
    for name, parts in {**BUNDLES, **alone}.items():
        plain = b"\n".join(_minified(folder / part) for part in parts)
        files[name] = Asset(plain, gzip.compress(plain, 9, mtime=0), _TYPES[Path(name).suffix])
        digest.update(plain)
    return Assets(files, digest.hexdigest()[:8])


def _minified(path: Path) -> bytes:
    minify = None if ".min." in path.name else {".css": cssmin, ".js": jsmin}.get(path.suffix)
    return bytes(minify(path.read_bytes())) if minify else path.read_bytes()
