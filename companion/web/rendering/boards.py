"""Rendering the board: the part of a table's page that is replaced after every entry."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from urllib.parse import urlencode
from weakref import WeakKeyDictionary

from jinja2 import Environment
from markupsafe import Markup

from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.values import replace
from companion.formats.lines import FIX, Line
from companion.language import Language, current
from companion.storage import evenings, results
from companion.storage.database import Database
from companion.tables.pacing import paced
from companion.tables.statistics import Standings, standings
from companion.tables.table import AnyTable, EmptyTable, Table, UnreadableTable
from companion.ui.panels import Panel
from companion.ui.pictures import PICTURE
from companion.web.editing import Editing
from companion.web.rendering import edit_screens, setup_screens
from companion.web.rendering.board_facts import BoardFacts, on_one_line, recent_entries

#: Lines of the log: those shown at first, and on each page of the rest.
SHORT_PAGE, LONG_PAGE = 120, 400


class Boards:
    def __init__(self, templates: Environment, build: str, db: Database) -> None:
        self._templates, self._build, self._db = templates, build, db
        self._kept: WeakKeyDictionary[Table, dict[tuple[str, Language], Markup]] = (
            WeakKeyDictionary()
        )
        self._run = secrets.token_hex(3)

    def stamp(self, table: AnyTable) -> str:
        return f"{self._run}.{table.version}"

    def shared(self, table: AnyTable, me: int | None = None) -> Markup:
        """The board of a phone with no draft. `me` is the person whose phone it is."""
        if not isinstance(table, Table):
            return self._without_game(table)
        opening = _opening(table, me)
        return self._once(table, f"shared {opening}", lambda: self._playing(table, "", opening))

    def screen(self, table: AnyTable) -> Markup:
        """The board for the big screen. It has no controls and no links."""
        if not isinstance(table, Table):
            return self._without_game(table, "screen")
        return self._once(
            table,
            "screen",
            lambda: self._read_only(table, "screen", night=self._between_games(table)),
        )

    def _once(self, table: Table, kind: str, render: Callable[[], Markup]) -> Markup:
        """For each language in use; and again when its night is over, which no entry marks."""
        kept, key = self._kept.setdefault(table, {}), (f"{kind} {table.settled}", current.get())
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
        facts = replace(self._facts(table, ""), recent=())
        values = {"view": view, "outcome": outcome, "read_only": read_only, "facts": facts}
        return self._render(template, table, "", **values, **more)

    def own(
        self, table: AnyTable, query: Mapping[str, str], me: int | None = None
    ) -> tuple[Markup, Refusal | None]:
        """One phone's own board; and the reason, if that is not the one it asked for."""
        if not isinstance(table, Table):
            return self._without_game(table), None
        view, draft = query.get("view", ""), query.get("draft", "")
        if view in edit_screens.VIEWS:
            try:
                return self._editing(table, view, query), None
            except Refusal as refusal:
                return self.own(table, _step_before(query), me)[0], refusal
        if aside := self._aside(table, view, query):
            return aside, None
        board = self._playing(table, draft, _opening(table, me)) if draft else None
        return board or self.shared(table, me), None

    def after_tap(
        self, table: AnyTable, query: Mapping[str, str], then: str, me: int | None
    ) -> Markup:
        """The log and the menus stay open, and so does an edit in which a picture was chosen.

        A phone is led on to its own player before anyone else.
        """
        if not isinstance(table, Table):
            return self._without_game(table)
        position, view = table.position, query.get("view", "")
        if view == "players" or (view == "game" and not position.outcome.finished):
            return self.own(table, query, me)[0]
        if view == "pick" and then:
            return self.own(table, {**query, "draft": then}, me)[0]
        others = then and (
            position.game.draft_for(position.state, seat)
            for seat in position.game.rules.up(position.state)
        )
        draft = "" if others and then in others and _opening(table, me) else then
        view = "log" if view in ("log", "whole-log") else ""
        return self.own(table, {"view": view, "draft": draft}, me)[0]

    def _aside(self, table: Table, view: str, query: Mapping[str, str]) -> Markup | None:
        if view == "log":
            page = _log_page(table, 0, SHORT_PAGE)
            return self._render("boards/log.html", table, "view=log", **page)
        if view == "whole-log":
            skip = int(query["skip"][:9]) if query.get("skip", "").isdecimal() else 0
            page = _log_page(table, skip, LONG_PAGE)
            return self._render("boards/log.html", table, f"view={view}&skip={skip}", **page)
        if view == "help":
            return self._render(f"games/{table.game.kind}/help.html", table, "view=help")
        if view in ("me", "players", "game"):
            return self._render(f"boards/{view}.html", table, f"view={view}")
        return None

    def _editing(self, table: Table, view: str, query: Mapping[str, str]) -> Markup:
        editing, draft = Editing.read(query, table.position), query.get("draft", "")
        screen = edit_screens.edit_screen(table, editing, view, draft, added="add" in query)
        if isinstance(screen, edit_screens.Pick):
            return self._playing(table, draft, "", (editing, screen.position))
        return self._render(screen.template, table, screen.query, editing=editing, **screen.values)

    def _playing(
        self, table: Table, draft: str, opening: str, past: tuple[Editing, Position] | None = None
    ) -> Markup:
        """`opening` stands in for a draft that is missing, or that play has moved past."""
        editing, position = past or (None, table.position)
        view = position.view(draft or opening)
        overtaken = bool(draft and not view.draft)
        if overtaken and opening:
            view = position.view(opening)
        template, outcome = f"games/{table.game.kind}/board.html", None
        if isinstance(view, Panel):
            template, outcome = view.template, position.outcome
        elif position.state.finished:
            template, outcome = f"games/{table.game.kind}/final.html", position.outcome
        edit, own = editing.query("pick") if editing else "", view.draft not in ("", opening)
        query = "&".join(filter(None, [edit, urlencode({"draft": view.draft}) if own else ""]))
        line, people = Line.parse(view.draft) if own else None, table.game.people
        facts = replace(
            self._facts(table, query),
            # A solo player has both seats.
            up=people[view.seat % len(people)] if people and view.seat is not None else None,
            past=edit,
            aside=bool(past or isinstance(view, Panel) or (line and line.verb == FIX)),
            half_entered=bool(line and not past and _entered(line)),
            overtaken=overtaken and not past,
        )
        explaining = table.game.first and not (past or own)
        tip = position.game.tip(position.state, position.events) if explaining else ""
        values = {"past": editing, "editing": editing, "here": position, "facts": facts, "tip": tip}
        return self._render(template, table, query, view=view, outcome=outcome, **values)

    def _facts(self, table: Table, query: str) -> BoardFacts:
        return BoardFacts(
            run=self._run,
            version=table.version,
            mark=table.log.entry.mark,
            page=self._page(table.game.kind),
            people=table.game.people,
            former_ids=table.game.former_ids,
            query=query,
            recent=tuple(recent_entries(table.log)),
            aside=True,
        )

    def _render(self, name: str, table: Table, query: str, **more: object) -> Markup:
        values = {"past": None, "editing": None, "read_only": None, "night": None} | more
        if "facts" not in values:
            values["facts"] = self._facts(table, query)
        return self._one_line(name, table=table, **values)

    def _page(self, kind: str) -> str:
        return f"{self._build}.{current.get().tag}.{kind}"

    def _one_line(self, name: str, **values: object) -> Markup:
        return on_one_line(self._templates.get_template(name).render(values))


def _opening(table: Table, me: int | None) -> str:
    """The draft of whoever was chosen; or, where several enter at once, of the phone's player."""
    game, state, people = table.position.game, table.position.state, table.game.people
    if (chosen := table.chosen) is not None:
        return game.draft_for(state, chosen)
    me = me and table.game.former_ids.get(me, me)
    if me is None or me not in people:
        return ""
    seat, up = people.index(me), game.rules.up(state)
    return game.draft_for(state, seat) if seat in up and len(up) > 1 else ""


def _entered(draft: Line) -> Sequence[str]:
    """What has been tapped into it. A picture's first word is only the card in question."""
    return draft.details[1:] if draft.verb == PICTURE else draft.details


def _log_page(table: Table, skip: int, size: int) -> dict[str, object]:
    """`older` is where the next page begins, if there is one."""
    lines = list(islice(table.log.as_it_stands(), skip, skip + size + 1))
    return {"lines": lines[:size], "older": skip + size if lines[size:] else None}


def _step_before(query: Mapping[str, str]) -> Mapping[str, str]:
    """Where a refused step of an edit leaves the phone. As much as can be is left standing."""
    if "add" in query:
        return {key: value for key, value in query.items() if key != "add"}
    if "setup" in query and query["view"] not in setup_screens.VIEWS:
        return {"view": "setup", "setup": query["setup"]}
    return {"view": "log"}
