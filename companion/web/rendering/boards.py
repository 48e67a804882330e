"""Rendering the board: the part of a table's page that is replaced after every entry."""

import secrets
from collections.abc import Callable, Hashable, Mapping
from itertools import islice
from urllib.parse import urlencode
from weakref import WeakKeyDictionary

from jinja2 import Environment
from markupsafe import Markup

from companion.engine.game import View
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.values import replace
from companion.language import current
from companion.storage import evenings, results
from companion.storage.database import Database
from companion.tables.arrangement import ALONE, Viewer
from companion.tables.pacing import paced
from companion.tables.statistics import Standings, standings
from companion.tables.table import AnyTable, EmptyTable, Table, UnreadableTable
from companion.ui.panels import Panel
from companion.web.editing import Editing
from companion.web.rendering import drafts, edit_screens, rewinding, setup_screens, slips, top_bar
from companion.web.rendering.board_facts import BoardFacts, on_one_line, recent_taps

#: Lines of the log: those shown at first, and on each page of the rest.
SHORT_PAGE, LONG_PAGE = 120, 400


class Boards:
    def __init__(self, templates: Environment, build: str, db: Database) -> None:
        self._templates, self._build, self._db = templates, build, db
        self._kept: WeakKeyDictionary[Table, dict[Hashable, Markup]] = WeakKeyDictionary()
        self._run = secrets.token_hex(3)

    def stamp(self, table: AnyTable) -> str:
        return f"{self._run}.{table.version}"

    def shared(self, table: AnyTable, phone: str | None = None) -> Markup:
        """The board of a phone with no draft. Phones with the same duty share it."""
        if not isinstance(table, Table):
            return self._without_game(table)
        viewer = table.viewer(phone)
        return self._once(table, viewer, lambda: self._playing(table, viewer, ""))

    def screen(self, table: AnyTable) -> Markup:
        """The board for the big screen. It has no controls and no links."""
        if not isinstance(table, Table):
            return self._without_game(table, "screen")
        return self._once(
            table,
            "screen",
            lambda: self._read_only(table, "screen", night=self._between_games(table)),
        )

    def _once(self, table: Table, kind: Hashable, render: Callable[[], Markup]) -> Markup:
        """For each language in use; and again when its night is over, which no entry marks."""
        kept, key = self._kept.setdefault(table, {}), (kind, table.settled, current.get())
        if key not in kept:
            kept[key] = render()
        return kept[key]

    def _between_games(self, table: Table) -> Standings | None:
        if table.position.length and not table.position.outcome.finished:
            return None
        tonight = {table.row.id: evenings.tonight(self._db, table.row.id)}
        return standings(list(paced(results.of_evening(self._db, tonight))))

    def replayed(self, table: Table) -> Markup:
        """One step of a replay: the big screen's board, with nothing about the present."""
        return self._read_only(table, "replay")

    def archived(self, table: AnyTable, skip: int) -> Markup:
        if not isinstance(table, Table):
            return self._without_game(table, "archive")
        return self._read_only(table, "archive", **_log_page(table, skip, LONG_PAGE))

    def deleted(self, table: AnyTable) -> Markup:
        """For a phone that had a game open on its own, until that was deleted."""
        return self._bare("boards/deleted.html", table)

    def _without_game(self, table: EmptyTable | UnreadableTable, read_only: str = "") -> Markup:
        name = "empty" if isinstance(table, EmptyTable) else "unreadable"
        return self._bare(f"boards/{name}.html", table, read_only)

    def _bare(self, name: str, table: AnyTable, read_only: str = "") -> Markup:
        facts = BoardFacts.without_game(self._run, table.version, self._page(""))
        return self._one_line(name, table=table, facts=facts, read_only=read_only)

    def _read_only(self, table: Table, read_only: str, **more: object) -> Markup:
        view, outcome = table.position.view(), table.position.outcome
        template = f"games/{table.game.kind}/{'final' if outcome.finished else 'screen'}.html"
        if not outcome.finished and (read_only == "archive" or isinstance(view, Panel)):
            template = "boards/plain.html"
        # Whoever only watches is not told the ids of taps.
        facts = replace(self._facts(table, ALONE, ""), recent=())
        values = {"view": view, "outcome": outcome, "read_only": read_only, "facts": facts}
        return self._render(template, table, ALONE, "", **values, **more)

    def own(
        self, table: AnyTable, query: Mapping[str, str], phone: str | None = None
    ) -> tuple[Markup, Refusal | None]:
        """One phone's own board; and the reason, if that is not the one it asked for."""
        if not isinstance(table, Table):
            return self._without_game(table), None
        view, draft, viewer = query.get("view", ""), query.get("draft", ""), table.viewer(phone)
        if view in edit_screens.VIEWS:
            try:
                return self._editing(table, viewer, view, query), None
            except Refusal as refusal:
                return self.own(table, _step_before(query, table.position), phone)[0], refusal
        if aside := self._aside(table, viewer, view, query):
            return aside, None
        if not draft:
            return self.shared(table, phone), None
        since = _number(query, "since", table.version)
        if drafts.is_still_wanted(table, draft, since, viewer.role):
            return self._playing(table, viewer, draft), None
        return self._playing(table, viewer, "", overtaken=True), None

    def after_tap(
        self, table: AnyTable, query: Mapping[str, str], then: str, phone: str | None
    ) -> Markup:
        """The log and the menus stay open, and so does an edit in which a picture was chosen."""
        if not isinstance(table, Table):
            return self._without_game(table)
        view = query.get("view", "")
        if view == "players" or (view == "game" and not table.position.outcome.finished):
            return self.own(table, query, phone)[0]
        if view == "pick" and then:
            return self.own(table, {**query, "draft": then}, phone)[0]
        view = "log" if view in ("log", "whole-log") else ""
        return self.own(table, {"view": view, "draft": then}, phone)[0]

    def _aside(
        self, table: Table, viewer: Viewer, view: str, query: Mapping[str, str]
    ) -> Markup | None:
        template, address = f"boards/{view}.html", f"view={view}"
        values: Mapping[str, object] = {}
        if view == "log":
            values = _log_page(table, 0, SHORT_PAGE)
        elif view == "whole-log":
            skip = _number(query, "skip", 0)
            template, address = "boards/log.html", f"{address}&skip={skip}"
            values = _log_page(table, skip, LONG_PAGE)
        elif view == "help":
            template = f"games/{table.game.kind}/help.html"
        elif view == rewinding.ONE_MORE and (key := rewinding.repeated_key(table.log)):
            template, values = "boards/one_more.html", {"key": key}
        elif view == slips.VIEW and (page := slips.slips_screen(table, query)):
            template, address, values = page.template, page.query, page.values
        elif view not in ("players", "game", "phone", "whose", "own"):
            return None
        return self._render(template, table, viewer, address, **values)

    def _editing(self, table: Table, viewer: Viewer, view: str, query: Mapping[str, str]) -> Markup:
        editing, draft = Editing.read(query, table.position), query.get("draft", "")
        screen = edit_screens.edit_screen(table, editing, view, draft, added="add" in query)
        if isinstance(screen, edit_screens.Pick):
            return self._in_the_past(table, viewer, draft, editing, screen.position)
        values = {"editing": editing, **screen.values}
        return self._render(screen.template, table, viewer, screen.query, **values)

    def _playing(self, table: Table, viewer: Viewer, draft: str, overtaken: bool = False) -> Markup:
        position, opening = table.position, table.log.opening(viewer.role)
        view = position.view(draft or opening, viewer.role)
        if draft and not view.draft:
            return self._playing(table, viewer, "", overtaken=True)
        is_own = view.draft not in ("", opening)
        if is_own and drafts.is_correction(view):
            view = slips.leading_to_slips(view, position)
        query = urlencode({"draft": view.draft}) if is_own else ""
        facts = replace(
            self._facts(table, viewer, query),
            keys_for=0 if view.keys_for is None else view.keys_for + 1,
            aside=is_own and drafts.is_aside(view),
            half_entered=is_own and drafts.is_half_entered(view),
            overtaken=overtaken,
        )
        explaining = table.game.first and not is_own
        tip = position.game.tip(position.state, position.events) if explaining else ""
        return self._game(table, viewer, position, view, facts, tip=tip)

    def _in_the_past(
        self, table: Table, viewer: Viewer, draft: str, editing: Editing, position: Position
    ) -> Markup:
        """The game's own screen, where an edit is. Whoever makes one enters for everyone."""
        view, edit = position.view(draft), editing.query("pick")
        query = f"{edit}&{urlencode({'draft': view.draft})}" if view.draft else edit
        facts = replace(self._facts(table, viewer, query), past=edit)
        return self._game(
            table, ALONE, position, view, facts, past=editing, editing=editing, tip=""
        )

    def _game(
        self,
        table: Table,
        viewer: Viewer,
        position: Position,
        view: View,
        facts: BoardFacts,
        **more: object,
    ) -> Markup:
        template, outcome = f"games/{table.game.kind}/board.html", None
        if isinstance(view, Panel):
            template, outcome = view.template, position.outcome
        elif position.state.finished:
            template, outcome = f"games/{table.game.kind}/final.html", position.outcome
        values = {"here": position, "view": view, "outcome": outcome, "facts": facts}
        return self._render(template, table, viewer, facts.query, **values, **more)

    def _facts(self, table: Table, viewer: Viewer, query: str) -> BoardFacts:
        return BoardFacts(
            run=self._run,
            version=table.version,
            mark=table.log.entry.mark,
            page=self._page(table.game.kind),
            opened=table.opened,
            query=query,
            recent=tuple(recent_taps(table.log)),
            seat=viewer.seat,
            elsewhere=tuple(sorted(viewer.role.elsewhere)),
            duty=viewer.duty or "",
            duty_words=top_bar.duty_words(table, viewer),
            latecomers=top_bar.who_is_waiting(table),
            aside=True,
        )

    def _render(
        self, name: str, table: Table, viewer: Viewer, query: str, **more: object
    ) -> Markup:
        values = {"past": None, "editing": None, "read_only": None, "night": None} | more
        if "facts" not in values:
            values["facts"] = self._facts(table, viewer, query)
        return self._one_line(name, table=table, viewer=viewer, **values)

    def _page(self, kind: str) -> str:
        return f"{self._build}.{current.get().tag}.{kind}"

    def _one_line(self, name: str, **values: object) -> Markup:
        return on_one_line(self._templates.get_template(name).render(values))


def _number(query: Mapping[str, str], name: str, otherwise: int) -> int:
    return int(query[name][:9]) if query.get(name, "").isdecimal() else otherwise


def _log_page(table: Table, skip: int, size: int) -> dict[str, object]:
    """`older` is where the next page begins, if there is one."""
    lines = list(islice(table.log.as_it_stands(), skip, skip + size + 1))
    return {"lines": lines[:size], "older": skip + size if lines[size:] else None}


def _step_before(query: Mapping[str, str], position: Position) -> Mapping[str, str]:
    """Where a refused step of an edit leaves the phone. As much as can be is left standing."""
    if "add" in query:
        return {key: value for key, value in query.items() if key != "add"}
    if "setup" in query and query["view"] not in setup_screens.VIEWS:
        return setup_screens.where_chosen(query["setup"], position)
    return {"view": "log"}
