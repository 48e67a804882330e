"""Finding every form: in the templates, and on the pages that links lead to.

As a command, this is the server with each form's source written on its tag.
"""

import html
import itertools
import re
import sys
import urllib.request
from collections import deque
from pathlib import Path
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.parse import urljoin

from jinja2 import FileSystemLoader

from companion.cli import main

TEMPLATES = Path(__file__).parents[3] / "templates"
MARKING_SERVER = (sys.executable, "-m", "tests.support.browser.forms")
#: In an address, these say which game, person or move. They make no other form.
_IDS = re.compile(r"(?<=/)\d+|(?<=move=)\d+")


class Variant(NamedTuple):
    #: Its template, and which of that one's forms it is, as in `latecomers/form.html 2`.
    source: str
    #: The address of its page, as in `{table}/games/{id}/note`.
    page: str


def _marked(name, template):
    number = itertools.count(1)
    return re.sub(r"<form\b", lambda _: f'<form data-source="{name} {next(number)}"', template)


def _sources(page):
    return re.findall(r'<form data-source="([^"]+)"', page)


def sources_in_templates():
    return {
        source
        for path in TEMPLATES.rglob("*.html")
        for source in _sources(
            _marked(path.relative_to(TEMPLATES).as_posix(), path.read_text(encoding="utf-8"))
        )
    }


def page_of(address):
    """Without what differs from one table, game or import to the next."""
    # A lesson's link to setup only ticks some modes.
    address = re.split(r"\?(?:until|tracking)=", address)[0]
    address = re.sub(r"^/t/[\w-]+", "{table}", address)
    address = re.sub(r"/import/[\w-]+", "/import/{upload}", address)
    address = re.sub(r"^/deleted/[\w-]+", "/deleted/{link}", address)
    address = re.sub(r"^/n/[\w-]+", "{night}", address)
    return _IDS.sub("{id}", re.sub(r"^/host/[\w-]+", "{host}", address))


def variants_reached(server, *starts):
    """By every link from these pages on, in a browser of the host's."""
    opener = urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
    )
    waiting, seen, found = deque([server.host_path, *starts]), set(), set()
    while waiting:
        address = waiting.popleft()
        try:
            with opener.open(server.local + address, timeout=15) as response:
                page = response.read().decode(errors="replace")
        except HTTPError as error:
            error.add_note(address)
            raise
        found |= {Variant(source, page_of(address)) for source in _sources(page)}
        for link in re.findall(r'<a [^>]*?href="([/?][^"#]*)', page):
            link = urljoin(address, html.unescape(link))
            if "lang=" not in link and (kind := _IDS.sub("", link)) not in seen:
                seen.add(kind)
                waiting.append(link)
    return found


if __name__ == "__main__":
    load = FileSystemLoader.get_source

    def load_marked(loader, environment, name):
        template, *rest = load(loader, environment, name)
        return _marked(name, template), *rest

    FileSystemLoader.get_source = load_marked
    sys.exit(main())
