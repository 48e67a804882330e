"""Rendering the board: the part of a table's page that is replaced after every entry."""

import secrets
from collections.abc import Mapping
from urllib.parse import urlencode
from weakref import WeakKeyDictionary

from jinja2 import Environment
from markupsafe import Markup

from companion.tables.table import Table


class Boards:
    def __init__(self, templates: Environment, build: str) -> None:
        self._templates, self._build = templates, build
        self._shared: WeakKeyDictionary[Table, Markup] = WeakKeyDictionary()
        # Versions compare only within one run: between runs, a backup may have been restored.
        self._run = secrets.token_hex(3)

    def stamp(self, table: Table) -> str:
        return f"{self._run}.{table.version}"

    def shared(self, table: Table) -> Markup:
        """The board that every phone is sent, rendered once."""
        if table not in self._shared:
            self._shared[table] = self._playing(table, "")
        return self._shared[table]

    def own(self, table: Table, query: Mapping[str, str]) -> Markup:
        """The board for a phone that is reading the log, or is half-way through a move."""
        if query.get("view") == "log":
            return self._render("boards/log.html", table, {"view": "log"})
        draft = query.get("draft")
        return self._playing(table, draft) if draft else self.shared(table)

    def _playing(self, table: Table, draft: str) -> Markup:
        view, outcome = table.play.view(draft), table.play.outcome
        template = f"games/{table.game.kind}/{'final' if outcome.finished else 'board'}.html"
        query = {"draft": view.draft} if view.draft else {}
        return self._render(template, table, query, view=view, outcome=outcome)

    def _render(self, name: str, table: Table, query: Mapping[str, str], **more: object) -> Markup:
        html = self._templates.get_template(name).render(
            table=table,
            run=self._run,
            page=f"{self._build}.{table.game.kind}",
            query=urlencode(query),
            **more,
        )
        # On one line, it is also one `data:` field of an event stream.
        return Markup(html.replace("\n", " ").replace("\r", " "))
