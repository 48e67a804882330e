"""The app as a function from a request to its answer, for a browser's worker to call."""

from collections.abc import Iterable
from pathlib import Path
from urllib.parse import urlsplit

from werkzeug.datastructures import Headers
from werkzeug.test import create_environ, run_wsgi_app

from companion.platform.network import Address
from companion.pocket import keeping
from companion.pocket.cookies import CookieJar
from companion.storage.database import Database
from companion.storage.log_file import empty_the_log
from companion.tables.store import Tables
from companion.web.edition import Edition
from companion.web.factory import build_app

Answer = tuple[int, list[tuple[str, str]], bytes]


class Pocket:
    """For one call at a time."""

    def __init__(self, tables: Tables, base: str, cookies: CookieJar) -> None:
        self._tables, self._base, self._cookies = tables, base, cookies
        self._prefix = urlsplit(base).path
        edition = Edition(
            has_server=False, address=Address(), routes=[keeping.routes], prefix=self._prefix
        )
        self.app = build_app(tables, edition)

    def __call__(
        self, method: str, url: str, headers: Iterable[tuple[str, str]], body: bytes
    ) -> Answer:
        """Whatever the request changed is committed by the time this returns."""
        address, sent = urlsplit(url), Headers(list(headers))
        sent["Cookie"] = self._cookies.header(sent.getlist("Cookie"))
        # A browser does not unpack what a service worker gives it.
        sent.remove("Accept-Encoding")
        environ = create_environ(
            address.path.removeprefix(self._prefix) or "/",
            self._base,
            address.query,
            method,
            headers=sent,
            data=body,
        )
        pieces, status, answered = run_wsgi_app(self.app, environ, buffered=True)
        for cookie in answered.getlist("Set-Cookie"):
            self._cookies.keep(cookie)
        answered.remove("Set-Cookie")
        return int(status[:3]), list(answered), b"".join(pieces)

    def compact(self) -> None:
        """Makes the files as small as they can cheaply be."""
        empty_the_log(self._tables.db)

    def close(self) -> None:
        self._tables.close()


def open_pocket(data: Path, base: str) -> Pocket:
    """`base` is the app's address, such as https://example.org/games/app."""
    tables = Tables(Database(data))
    return Pocket(tables, base.rstrip("/"), CookieJar(data / "cookies.json"))
