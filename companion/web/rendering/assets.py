"""What scripts/build_assets.py built: compressed once, under URLs that change with it."""

import base64
import gzip
import hashlib
import json
import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from jinja2.utils import htmlsafe_json_dumps

from companion.language import Language
from companion.web.rendering import colours

# Not `$_(`, which is a name that minifying can give.
_MESSAGE = re.compile(r'(?<=(?<![\w$])_\()"[^"]*"')
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
}


@dataclass(frozen=True)
class Asset:
    plain: bytes
    mimetype: str

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.plain, 9, mtime=0)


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
def load(folder: Path, prefix: str) -> Assets:
    paths = sorted(path for path in folder.rglob("*") if path.suffix in _TYPES)
    contents = {path: path.read_bytes() for path in paths}
    build = hashlib.sha256(b"".join(contents.values())).hexdigest()[:8]
    shared = folder / "app.css"
    contents[shared] = contents[shared].replace(
        b"/static/BUILD/", f"{prefix}/static/{build}/".encode()
    )
    contents[shared] += colours.stylesheet()
    files = {
        path.relative_to(folder).as_posix(): Asset(plain, _TYPES[path.suffix])
        for path, plain in contents.items()
    }
    return Assets(files, build)


@cache
def signs(folder: Path) -> dict[str, str]:
    """The shapes of each interface icon."""
    shapes: dict[str, str] = json.loads((folder / "signs.json").read_bytes())
    return shapes
