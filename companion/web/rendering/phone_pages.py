"""Which page a phone's address leads to: the game, a draft, the log, a menu or an edit."""

from collections.abc import Mapping
from urllib.parse import urlencode

from companion.engine.game import View
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.values import replace
from companion.tables.arrangement import Viewer
from companion.tables.table import Table
from companion.ui.keys import UNCHANGED
from companion.ui.panels import Panel
from companion.web.forms.editing import Editing
from companion.web.rendering import drafts, edit_screens, page, rewinding, setup_screens, slips
from companion.web.rendering.page import LONG_PAGE, SHORT_PAGE, Page, Play, log_page

#: The boards that need nothing but the table, by the `view` of their address.
_MENUS = {
    each.name: each
    for each in (
        page.Players,
        page.ThisGame,
        page.ThisPhone,
        page.WhosePhone,
        page.WhoAreYou,
        page.Help,
    )
}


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
    if draft in ("", UNCHANGED):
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


def playing(table: Table, viewer: Viewer, draft: str = "") -> Play:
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
        _of_the_game(position, view),
        tip=tip,
        query=urlencode({"draft": view.draft}) if is_own else "",
        keys_for=view.keys_for,
        aside=is_own and drafts.is_aside(view),
        half_entered=is_own and drafts.is_half_entered(view),
    )


def _aside(table: Table, view: str, query: Mapping[str, str]) -> Page | None:
    address = f"view={view}"
    if view in _MENUS:
        return _MENUS[view](query=address)
    if view == "log":
        return page.TheLog(*log_page(table.log, 0, SHORT_PAGE), query=address)
    if view == "whole-log":
        skip = _number(query, "skip", 0)
        return page.TheLog(*log_page(table.log, skip, LONG_PAGE), query=f"{address}&skip={skip}")
    if view == rewinding.ONE_MORE and (key := rewinding.repeated_key(table.log)):
        return page.OneMore(key, query=address)
    return slips.slips_screen(table, query) if view == slips.VIEW else None


def _editing(table: Table, view: str, query: Mapping[str, str]) -> Page:
    editing, draft = Editing.read(query, table.position), query.get("draft", "")
    answered = "add" in query
    if draft == UNCHANGED:
        draft, answered = "", not editing.at_entry
    screen = edit_screens.edit_screen(table, editing, view, draft, answered)
    if isinstance(screen, edit_screens.Pick):
        return _in_the_past(screen.position, draft, editing)
    return replace(screen, editing=editing)


def _in_the_past(position: Position, draft: str, editing: Editing) -> Play:
    """The game's own screen, where an edit is."""
    view, edit = position.view(draft), editing.query("pick")
    query = f"{edit}&{urlencode({'draft': view.draft})}" if view.draft else edit
    return replace(_of_the_game(position, view), query=query, editing=editing)


def _of_the_game(position: Position, view: View) -> Play:
    has_outcome = isinstance(view, Panel) or position.state.finished
    return Play(here=position, view=view, outcome=position.outcome if has_outcome else None)


def _number(query: Mapping[str, str], name: str, otherwise: int) -> int:
    return int(query[name][:9]) if query.get(name, "").isdecimal() else otherwise


def _step_before(query: Mapping[str, str], position: Position) -> Mapping[str, str]:
    """Where a refused step of an edit leaves the phone. As much as can be is left standing."""
    if "add" in query:
        return {key: value for key, value in query.items() if key != "add"}
    if "setup" in query and query["view"] not in setup_screens.VIEWS:
        return setup_screens.where_chosen(query["setup"], position)
    return {"view": "log"}
