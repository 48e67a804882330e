"""A board that is yet to be rendered: its template, and what that needs."""

from companion.engine.values import Value


class Page(Value):
    template: str
    #: Its address.
    query: str
    values: dict[str, object]
    #: The rest is for the page's script: see `BoardFacts`.
    keys_for: int | None = None
    past: str = ""
    aside: bool = True
    half_entered: bool = False
    overtaken: bool = False
