"""Rendering the board: the part of a table's page that is replaced after every entry."""

import secrets
from collections.abc import Mapping
from itertools import islice
from urllib.parse import urlencode
from weakref import WeakKeyDictionary

from jinja2 import Environment
from markupsafe import Markup

from companion.engine.edits import NoSuchEntry
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.tables.messages import explain
from companion.tables.table import Table
from companion.ui.panels import Panel
from companion.web.editing import Editing, score_changes

LOG_LINES = 120


class Boards:
    def __init__(self, templates: Environment, build: str) -> None:
        self._templates, self._build = templates, build
        self._shared: WeakKeyDictionary[Table, Markup] = WeakKeyDictionary()
        self._screens: WeakKeyDictionary[Table, Markup] = WeakKeyDictionary()
        # Versions compare only within one run: between runs, a backup may have been restored.
        self._run = secrets.token_hex(3)

    def stamp(self, table: Table) -> str:
        return f"{self._run}.{table.version}"

    def shared(self, table: Table) -> Markup:
        """The board that every phone is sent, rendered once."""
        if table not in self._shared:
            self._shared[table] = self._playing(table, table.position, "")
        return self._shared[table]

    def screen(self, table: Table) -> Markup:
        """The board for the big screen, rendered once. It has no controls and no links."""
        if table not in self._screens:
            self._screens[table] = self._still(table, "screen")
        return self._screens[table]

    def archived(self, table: Table) -> Markup:
        return self._still(table, "archive")

    def _still(self, table: Table, still: str) -> Markup:
        view, outcome = table.position.view(), table.position.outcome
        template = f"games/{table.game.kind}/{'final' if outcome.finished else 'screen'}.html"
        if not outcome.finished and (still == "archive" or isinstance(view, Panel)):
            template = "boards/plain.html"
        return self._render(template, table, "", view=view, outcome=outcome, still=still)

    def own(self, table: Table, query: Mapping[str, str]) -> tuple[Markup, str]:
        """One phone's own board; and the reason, if that is not the one it asked for."""
        view, draft = query.get("view", ""), query.get("draft", "")
        if view not in ("edit", "pick"):
            return self._aside(table, view, draft), ""
        try:
            picking = view == "pick" and "add" not in query
            return self._editing(table, Editing.read(query), picking, draft), ""
        except Refusal as refusal:
            # A pick that is refused leaves the rest of the edit standing.
            rest = {key: value for key, value in query.items() if key != "add"}
            return self.own(table, rest if "add" in query else {"view": "log"})[0], explain(refusal)

    def _aside(self, table: Table, view: str, draft: str) -> Markup:
        if view in ("log", "whole-log"):
            lines = list(islice(table.log.as_it_stands(), LOG_LINES + 1 if view == "log" else None))
            more = view == "log" and len(lines) > LOG_LINES
            return self._render("boards/log.html", table, f"view={view}", lines=lines, more=more)
        if view == "help":
            return self._render(f"games/{table.game.kind}/help.html", table, "view=help")
        if view == "me":
            return self._render("boards/me.html", table, "view=me")
        return self._playing(table, table.position, draft) if draft else self.shared(table)

    def _editing(self, table: Table, editing: Editing, picking: bool, draft: str) -> Markup:
        trial = editing.try_on(table)
        if picking:
            then = trial.inserted[-1] if trial.inserted else table.position.at(editing.edit.at)
            if not then.outcome.finished:
                return self._playing(table, then, draft, editing)
        if not editing.empty:
            changes = score_changes(table.position, trial.position)
            return self._render(
                "boards/preview.html",
                table,
                editing.query(),
                editing=editing,
                trial=trial,
                changes=changes,
            )
        if editing.edit.at == table.position.length:
            raise NoSuchEntry()
        entry = table.position.at(editing.edit.at + 1)
        return self._render(
            "boards/entry.html", table, editing.query(), editing=editing, entry=entry
        )

    def _playing(
        self, table: Table, position: Position, draft: str, past: Editing | None = None
    ) -> Markup:
        view, outcome = position.view(draft), position.outcome
        template = f"games/{table.game.kind}/{'final' if outcome.finished else 'board'}.html"
        if isinstance(view, Panel):
            template = "boards/panel.html"
        parts = [
            past.query("pick") if past else "",
            urlencode({"draft": view.draft}) if view.draft else "",
        ]
        query = "&".join(filter(None, parts))
        return self._render(template, table, query, view=view, outcome=outcome, past=past)

    def _render(self, name: str, table: Table, query: str, **more: object) -> Markup:
        shared = {
            "run": self._run,
            "page": f"{self._build}.{table.game.kind}",
            "past": None,
            "still": None,
        }
        if table.unreadable:
            name, query = "boards/plain.html", ""
        html = self._templates.get_template(name).render(shared | more, table=table, query=query)
        # On one line, it is also one `data:` field of an event stream.
        return Markup(html.replace("\n", " ").replace("\r", " "))
