"""Brings every catalogue into line with the messages in the code. To add a language, name it:

.venv-run/bin/python -m scripts.update_translations [LOCALE]
"""

import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from scripts.build_hook import TRANSLATIONS, compile_catalogues

ROOT = Path(__file__).resolve().parent.parent
SOURCES = {
    "companion": [("**.py", "python")],
    "templates": [("**.html", "jinja2")],
    "static/js": [("**.js", "javascript"), ("**.ts", "javascript")],
}
# With jsx, Babel takes all from a `<` to the next `>` or space for a tag, messages included.
OPTIONS = {"**": {"silent": "false", "jsx": False, "parse_template_string": True}}


def extract(root=ROOT):
    template = Catalog()
    for folder, methods in SOURCES.items():
        for file, _, message, _, context in extract_from_dir(root / folder, methods, OPTIONS):
            template.add(message, locations=[(f"{folder}/{file}", None)], context=context)
    return template


def read(path):
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def main(new):
    folder, template = ROOT / TRANSLATIONS, extract()
    catalogues = {path: read(path) for path in folder.glob("*.po")}
    for locale in new:
        empty = Catalog(locale, project="Companion", header_comment="", fuzzy=False)
        catalogues.setdefault(folder / f"{locale}.po", empty)
    for path, catalogue in catalogues.items():
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        for message in catalogue:
            # Babel takes the % of "{percent}% to" for a format of its own.
            message.flags &= {"fuzzy"}
        with path.open("wb") as file:
            write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    compile_catalogues(folder)


if __name__ == "__main__":
    main(sys.argv[1:])
