"""Which screen an edit in the making is at, and what that screen shows."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple
from urllib.parse import urlencode

from companion.engine.edits import NoSuchEntry, Trial, could_answer, leaves_unfinished
from companion.engine.moves import Correction
from companion.engine.outcome import Standing
from companion.engine.position import Position
from companion.formats.lines import FIX, Line, line
from companion.language import listed, ordinal
from companion.tables.pacing import paced
from companion.tables.table import Table
from companion.ui.panels import Panel
from companion.web.editing import Editing, setup_view
from companion.web.rendering import setup_screens
from companion.web.rendering.page import Page

VIEWS = ("edit", "pick", "later", "when", *setup_screens.VIEWS)
ENTRIES_LISTED = 120
CHANGES_SHOWN = 12


class Pick(NamedTuple):
    """The game's own screen, as it stood at the place that is being edited."""

    position: Position


def edit_screen(table: Table, editing: Editing, view: str, draft: str, added: bool) -> Pick | Page:
    if view in setup_screens.VIEWS:
        return setup_screens.choices(table, editing, view)
    if view == "when" and editing.edit.setup:
        return setup_screens.since_when(table, editing, editing.edit.setup)
    trial, old = editing.try_on(table), table.position
    if len(trial.changes) == len(editing.edit.splices):
        here = trial.changes[-1].after
        if view == "pick" and (not added or _needs_more(old, editing, here)):
            if question := _entered_already(table, editing, here, draft):
                return question
            if not here.state.finished or isinstance(here.view(draft), Panel):
                return Pick(here)
        elif view == "later":
            return _later(editing, trial)
        if editing.at_entry:
            return _entry(old, editing, trial)
    return _preview(table, editing, trial)


def _needs_more(old: Position, editing: Editing, here: Position) -> bool:
    """A card that is put in brings all that belongs to it."""
    return leaves_unfinished(old.at(editing.splice.end), here)


def _entered_already(table: Table, editing: Editing, here: Position, draft: str) -> Page | None:
    """A card that was missed may have had its answers entered. Only the table knows."""
    old, splice = table.position, editing.splice
    if editing.unanswered or not splice.insert or splice.end == old.length:
        return None
    able = could_answer(old.at(splice.end + 1), here)
    named = (seat for seat in able if draft == here.game.draft_for(here.state, seat))
    seat = able[0] if len(able) == 1 else next(named, None)
    if seat is None:
        return None
    yes, chosen = editing.answered_by(seat), "&" + urlencode({"draft": draft}) if draft else ""
    later = (now for was, now in yes.try_on(table).kept if was.length > splice.end)
    start = here.at(here.length - 1)
    answers = list(takewhile(lambda now: leaves_unfinished(start, now.at(now.length - 1)), later))
    again = editing.removing(len(answers)).not_answered()
    values: dict[str, object] = {
        "seat": seat,
        "answers": answers[:CHANGES_SHOWN],
        "yes": yes.query(),
        "shared": again.query("pick") if able[1:] and answers[1:] else "",
        "no": editing.not_answered().query("pick") + chosen,
        "came_from": editing.query("pick") if able[1:] else editing.undone(),
    }
    return Page("boards/entered_already.html", editing.query("pick") + chosen, values)


def _entry(old: Position, editing: Editing, trial: Trial) -> Page:
    place = editing.splice.at
    if place == old.length:
        raise NoSuchEntry()
    was, before = old.at(place + 1), trial.changes[-1].after
    entry = next((now for then, now in trial.kept if then is was), was)
    values: dict[str, object] = {
        "entry": entry,
        "number": place + 1,
        "draft": _opening_draft(before, entry),
        "can_insert_before": not before.state.finished,
        "can_insert_after": not entry.state.finished,
    }
    return Page("boards/entry.html", editing.query(), values)


def _opening_draft(before: Position, entry: Position) -> str:
    """As it was entered, if its screen can show that. A correction has a screen of its own."""
    if entry.move and (draft := before.game.draft_of(before.state, entry.move)):
        return draft
    if not (isinstance(entry.move, Correction) or before.state.finished):
        return ""
    written = Line.parse(entry.line)
    drafts = (entry.line, line(written.seat, written.topic))
    return next((draft for draft in drafts if isinstance(before.view(draft), Panel)), FIX)


def _later(editing: Editing, trial: Trial) -> Page:
    later = ((was.length - 1, now) for was, now in trial.kept if was.length > editing.splice.end)
    entries = list(islice(later, ENTRIES_LISTED))
    return Page("boards/later.html", editing.query("later"), {"entries": entries})


def _preview(table: Table, editing: Editing, trial: Trial) -> Page:
    old, new, setup = table.position, trial.position, editing.edit.setup
    shifted = trial.broken and not editing.shift and editing.shifted().try_on(table)
    values: dict[str, object] = {
        "trial": trial,
        "came_from": editing.query(setup_view(setup)) if setup else "view=log",
        "shift_helps": shifted and shifted.position.length > new.length,
        "unfinished": trial.broken
        and leaves_unfinished(old.at(trial.broken.entry.length - 1), new),
        "has_later": bool(trial.kept) and trial.kept[-1][0].length > editing.splice.end,
        "scores": [] if trial.broken else list(_score_changes(old, new)),
        "reworded": [] if trial.broken else list(islice(_reworded(trial), CHANGES_SHOWN + 1)),
        "shown": CHANGES_SHOWN,
    }
    return Page("boards/preview.html", editing.query(), values)


def _reworded(trial: Trial) -> Iterator[tuple[str, str]]:
    for was, now in paced(trial.kept):
        if was.sentence != now.sentence:
            yield was.sentence, now.sentence


def _score_changes(old: Position, new: Position) -> Iterator[tuple[int, str, str, str]]:
    """Seat, name, before and after, for each player whose score or rank would change."""
    before = {player.name: _in_brief(player) for player in old.outcome.players}
    for seat, player in enumerate(new.outcome.players):
        if (was := before.get(player.name, "–")) != _in_brief(player):
            yield seat, player.name, was, _in_brief(player)


def _in_brief(player: Standing) -> str:
    total = [] if player.total is None else [str(player.total)]
    return listed([*total, *([ordinal(player.rank)] if player.rank else [])]) or "–"
