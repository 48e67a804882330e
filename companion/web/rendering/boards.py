"""Rendering the board: the part of a table's page that is replaced after every entry."""

import secrets
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from itertools import islice
from urllib.parse import urlencode
from weakref import WeakKeyDictionary

from jinja2 import Environment
from markupsafe import Markup

from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.language import Language, current
from companion.storage import results
from companion.storage.database import Database
from companion.tables.pacing import paced
from companion.tables.statistics import Night, tonight
from companion.tables.table import Table
from companion.ui.panels import Panel
from companion.web.editing import Editing
from companion.web.rendering import edit_screens

#: Lines of the log: those shown at first, and on each page of the rest.
SHORT_PAGE, LONG_PAGE = 120, 400


class Boards:
    def __init__(self, templates: Environment, build: str, db: Database) -> None:
        self._templates, self._build, self._db = templates, build, db
        self._kept: WeakKeyDictionary[Table, dict[tuple[str, Language], Markup]] = (
            WeakKeyDictionary()
        )
        # Versions compare only within one run: between runs, a backup may have been restored.
        self._run = secrets.token_hex(3)

    def stamp(self, table: Table) -> str:
        return f"{self._run}.{table.version}"

    def shared(self, table: Table) -> Markup:
        """The board that every phone is sent."""
        return self._once(table, "shared", lambda: self._playing(table, table.position, ""))

    def screen(self, table: Table) -> Markup:
        """The board for the big screen. It has no controls and no links."""
        return self._once(
            table, "screen", lambda: self._still(table, "screen", night=self._between_games(table))
        )

    def _once(self, table: Table, kind: str, render: Callable[[], Markup]) -> Markup:
        """For each language in use."""
        kept, key = self._kept.setdefault(table, {}), (kind, current.get())
        if key not in kept:
            kept[key] = render()
        return kept[key]

    def _between_games(self, table: Table) -> Night | None:
        if table.position.length and not table.position.outcome.finished:
            return None
        games = list(paced(results.of_table(self._db, table.row.id)))
        return tonight(games, datetime.now(UTC))

    def archived(self, table: Table, skip: int) -> Markup:
        return self._still(table, "archive", **_log_page(table, skip, LONG_PAGE))

    def _still(self, table: Table, still: str, **more: object) -> Markup:
        view, outcome = table.position.view(), table.position.outcome
        template = f"games/{table.game.kind}/{'final' if outcome.finished else 'screen'}.html"
        if not outcome.finished and (still == "archive" or isinstance(view, Panel)):
            template = "boards/plain.html"
        return self._render(template, table, "", view=view, outcome=outcome, still=still, **more)

    def own(self, table: Table, query: Mapping[str, str]) -> tuple[Markup, Refusal | None]:
        """One phone's own board; and the reason, if that is not the one it asked for."""
        view = query.get("view", "")
        if view not in edit_screens.VIEWS:
            return self._aside(table, view, query), None
        try:
            return self._editing(table, view, query), None
        except Refusal as refusal:
            return self.own(table, _step_before(query))[0], refusal

    def _aside(self, table: Table, view: str, query: Mapping[str, str]) -> Markup:
        if view == "log":
            page = _log_page(table, 0, SHORT_PAGE)
            return self._render("boards/log.html", table, "view=log", **page)
        if view == "whole-log":
            skip = int(query["skip"][:9]) if query.get("skip", "").isdecimal() else 0
            page = _log_page(table, skip, LONG_PAGE)
            return self._render("boards/log.html", table, f"view={view}&skip={skip}", **page)
        if view == "help":
            return self._render(f"games/{table.game.kind}/help.html", table, "view=help")
        if view == "me":
            return self._render("boards/me.html", table, "view=me")
        draft = query.get("draft", "")
        return self._playing(table, table.position, draft) if draft else self.shared(table)

    def _editing(self, table: Table, view: str, query: Mapping[str, str]) -> Markup:
        editing, draft = Editing.read(query, table.position), query.get("draft", "")
        screen = edit_screens.edit_screen(table, editing, view, draft, added="add" in query)
        if isinstance(screen, edit_screens.Pick):
            return self._playing(table, screen.position, draft, editing)
        return self._render(screen.template, table, screen.query, editing=editing, **screen.values)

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
        return self._render(
            template,
            table,
            query,
            view=view,
            outcome=outcome,
            past=past,
            editing=past,
            here=position,
        )

    def _render(self, name: str, table: Table, query: str, **more: object) -> Markup:
        shared = {
            "run": self._run,
            "page": f"{self._build}.{current.get().tag}.{'' if table.empty else table.game.kind}",
            "past": None,
            "editing": None,
            "still": None,
            "night": None,
        }
        if table.unreadable:
            name, query = "boards/empty.html" if table.empty else "boards/plain.html", ""
        html = self._templates.get_template(name).render(shared | more, table=table, query=query)
        # On one line, it is also one `data:` field of an event stream.
        return Markup(html.replace("\n", " ").replace("\r", " "))


def _log_page(table: Table, skip: int, size: int) -> dict[str, object]:
    """`older` is where the next page begins, if there is one."""
    lines = list(islice(table.log.as_it_stands(), skip, skip + size + 1))
    return {"lines": lines[:size], "older": skip + size if lines[size:] else None}


def _step_before(query: Mapping[str, str]) -> Mapping[str, str]:
    """Where a refused step of an edit leaves the phone. As much as can be is left standing."""
    if "add" in query:
        return {key: value for key, value in query.items() if key != "add"}
    if "setup" in query and query["view"] != "setup":
        return {"view": "setup", "setup": query["setup"]}
    return {"view": "log"}
