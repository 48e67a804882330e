"""The page that a phone opens, with its manifest and icons. The app is shown in its frame."""

import json

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from companion.platform import folders
from companion.web.http.languages import languages

_MANIFEST = {
    "name": "Companion",
    "short_name": "Companion",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "background_color": "#fbf1df",
    "theme_color": "#8a4b1f",
    "icons": [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ],
}


def files(version: str) -> dict[str, bytes]:
    icons = {path.name: path.read_bytes() for path in sorted(folders.BUILT.glob("icon*"))}
    manifest = json.dumps(_MANIFEST).encode()
    return {"index.html": _page(version).encode(), "manifest.webmanifest": manifest, **icons}


def _page(version: str) -> str:
    """It holds its few sentences in every language, since it shows before Python can choose."""

    def inlined(name: str) -> Markup:
        return Markup((folders.BUILT / name).read_text(encoding="utf-8"))

    templates = Environment(
        loader=FileSystemLoader(folders.TEMPLATES),
        autoescape=True,
        trim_blocks=True,
        undefined=StrictUndefined,
    )
    return templates.get_template("pocket/outer_page.html").render(
        version=version, languages=languages().values(), inlined=inlined
    )
