"""The app's cookies, which a service worker can neither read nor set."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec


class CookieJar:
    """It holds only preferences, such as the language, so a file that is lost stops nothing."""

    def __init__(self, path: Path) -> None:
        self._path, self._cookies = path, dict[str, str]()
        with suppress(OSError, ValueError):
            self._cookies = msgspec.json.decode(path.read_bytes(), type=dict[str, str])

    def header(self, others: Iterable[str]) -> str:
        """For `Cookie`. Of two with one name, the app reads the first."""
        return "; ".join([*map("=".join, self._cookies.items()), *others])

    def keep(self, set_cookie: str) -> None:
        name, _, value = set_cookie.partition(";")[0].partition("=")
        self._cookies[name] = value
        with suppress(OSError):
            self._path.write_bytes(msgspec.json.encode(self._cookies))
