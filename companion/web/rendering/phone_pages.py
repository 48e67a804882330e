"""Which page a phone's address leads to: the game, a draft, the log, a menu or an edit."""

from collections.abc import Mapping
from itertools import islice
from urllib.parse import urlencode

from companion.engine.game import View
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.values import replace
from companion.tables.arrangement import ALONE, Viewer
from companion.tables.table import Table
from companion.ui.panels import Panel
from companion.web.forms.editing import Editing
from companion.web.rendering import drafts, edit_screens, rewinding, setup_screens, slips
from companion.web.rendering.page import Page

#: Lines of the log: those shown at first, and on each page of the rest.
SHORT_PAGE, LONG_PAGE = 120, 400
#: Each is a template in boards/ that needs nothing but the table.
_MENUS = ("players", "game", "phone", "whose", "own")


def page_at(
    table: Table, viewer: Viewer, query: Mapping[str, str]
) -> tuple[Page | None, Refusal | None]:
    """None for the game with no draft. With a reason, if it is not the page that was asked for."""
    view, draft = query.get("view", ""), query.get("draft", "")
    if view in edit_screens.VIEWS:
        try:
            return _editing(table, view, query), None
        except Refusal as refusal:
            return page_at(table, viewer, _step_before(query, table.position))[0], refusal
    if aside := _aside(table, view, query):
        return aside, None
    if not draft:
        return None, None
    if drafts.is_still_wanted(table, draft, _number(query, "since", table.version), viewer.role):
        return playing(table, viewer, draft), None
    return replace(playing(table, viewer), overtaken=True), None


def query_after_tap(table: Table, query: Mapping[str, str], then: str) -> Mapping[str, str]:
    """The log and the menus stay open, and so does an edit in which a picture was chosen."""
    view = query.get("view", "")
    if view == "players" or (view == "game" and not table.position.outcome.finished):
        return query
    if view == "pick" and then:
        return {**query, "draft": then}
    return {"view": "log" if view in ("log", "whole-log") else "", "draft": then}


def playing(table: Table, viewer: Viewer, draft: str = "") -> Page:
    position, opening = table.position, table.log.opening(viewer.role)
    view = position.view(draft or opening, viewer.role)
    if draft and not view.draft:
        return replace(playing(table, viewer), overtaken=True)
    is_own = view.draft not in ("", opening)
    if is_own and drafts.is_correction(view):
        view = slips.leading_to_slips(view, position)
    explaining = table.game.first and not is_own
    tip = position.game.tip(position.state, position.events) if explaining else ""
    return replace(
        _of_the_game(position, view, tip=tip),
        query=urlencode({"draft": view.draft}) if is_own else "",
        keys_for=view.keys_for,
        aside=is_own and drafts.is_aside(view),
        half_entered=is_own and drafts.is_half_entered(view),
    )


def _aside(table: Table, view: str, query: Mapping[str, str]) -> Page | None:
    address = f"view={view}"
    if view in _MENUS:
        return Page(f"boards/{view}.html", address, {})
    if view == "help":
        return Page(f"games/{table.game.kind}/help.html", address, {})
    if view == "log":
        return Page("boards/log.html", address, log_page(table, 0, SHORT_PAGE))
    if view == "whole-log":
        skip = _number(query, "skip", 0)
        return Page("boards/log.html", f"{address}&skip={skip}", log_page(table, skip, LONG_PAGE))
    if view == rewinding.ONE_MORE and (key := rewinding.repeated_key(table.log)):
        return Page("boards/one_more.html", address, {"key": key})
    return slips.slips_screen(table, query) if view == slips.VIEW else None


def _editing(table: Table, view: str, query: Mapping[str, str]) -> Page:
    editing, draft = Editing.read(query, table.position), query.get("draft", "")
    screen = edit_screens.edit_screen(table, editing, view, draft, added="add" in query)
    if isinstance(screen, edit_screens.Pick):
        return _in_the_past(screen.position, draft, editing)
    return replace(screen, values={"editing": editing, **screen.values})


def _in_the_past(position: Position, draft: str, editing: Editing) -> Page:
    """The game's own screen, where an edit is. Whoever makes one enters for everyone."""
    view, edit = position.view(draft), editing.query("pick")
    page = _of_the_game(position, view, viewer=ALONE, past=editing, editing=editing, tip="")
    query = f"{edit}&{urlencode({'draft': view.draft})}" if view.draft else edit
    return replace(page, query=query, past=edit)


def _of_the_game(position: Position, view: View, **more: object) -> Page:
    template, outcome = f"games/{position.game.id}/board.html", None
    if isinstance(view, Panel):
        template, outcome = view.template, position.outcome
    elif position.state.finished:
        template, outcome = f"games/{position.game.id}/final.html", position.outcome
    return Page(template, "", {"here": position, "view": view, "outcome": outcome, **more})


def _number(query: Mapping[str, str], name: str, otherwise: int) -> int:
    return int(query[name][:9]) if query.get(name, "").isdecimal() else otherwise


def log_page(table: Table, skip: int, size: int) -> dict[str, object]:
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
