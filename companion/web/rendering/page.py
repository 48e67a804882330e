"""A board that is no part of play, and what its template needs."""

from typing import NamedTuple


class Page(NamedTuple):
    template: str
    #: Its address.
    query: str
    values: dict[str, object]
