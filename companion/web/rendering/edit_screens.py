"""Which screen an edit in the making is at, and what that screen shows."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple
from urllib.parse import urlencode

from companion.engine.edits import NoSuchEntry, Trial, able_seats, could_answer, leaves_unfinished
from companion.engine.mending import Offer, next_offer
from companion.engine.moves import Correction, SeatMove
from companion.engine.outcome import Standing
from companion.engine.position import Position
from companion.engine.values import replace
from companion.formats.lines import FIX, Line, line
from companion.language import listed, ordinal
from companion.tables.pacing import paced
from companion.tables.table import Table
from companion.ui.panels import Panel
from companion.web.forms.editing import Editing, setup_view
from companion.web.rendering import setup_screens
from companion.web.rendering.page import Page

VIEWS = ("edit", "pick", "share", "later", "so-far", "when", *setup_screens.VIEWS)
ENTRIES_LISTED = 120
CHANGES_SHOWN = 12

#: A seat, its name, and its score and rank before and after.
ScoreChange = tuple[int, str, str, str]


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
        elif view == "share" and (question := _who_drew(table, editing)):
            return question
        elif view == "later":
            return _later(editing, trial)
        elif view == "so-far":
            return replace(_preview(table, editing, trial), query=editing.query(view))
        if editing.at_entry:
            return _entry(old, editing, trial)
        if offer := next_offer(trial):
            return _offer(editing, trial, offer)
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
    yes = editing.given_to(splice.end, seat)
    chosen = "&" + urlencode({"draft": draft}) if draft else ""
    answers = [now for _, now in _answers(table, yes)]
    values: dict[str, object] = {
        "seat": seat,
        "answers": answers[:CHANGES_SHOWN],
        "yes": yes.query(),
        "shared": editing.query("share") if able[1:] and answers[1:] else "",
        "no": editing.not_answered().query("pick") + chosen,
        "came_from": editing.query("pick") if able[1:] else editing.undone(),
    }
    return Page("boards/entered_already.html", editing.query("pick") + chosen, values)


def _answers(table: Table, editing: Editing) -> list[tuple[Position, Position]]:
    """The entries that now answer the card which the edit puts in: as they were, and are."""
    trial = editing.try_on(table)
    start = _before(trial.changes[-1].after)
    later = ((was, now) for was, now in trial.kept if was.length > editing.splice.end)
    return list(takewhile(lambda pair: leaves_unfinished(start, _before(pair[1])), later))


def _before(entry: Position) -> Position:
    return entry.before or entry


def _who_drew(table: Table, editing: Editing) -> Page | None:
    """The next of those answers that more than one player could have given, if there is one."""
    given, turn_moves = dict(editing.edit.reseats), table.position.game.rules.turn_moves
    answers = _answers(table, editing.shifted())
    for number, (was, now) in enumerate(answers):
        place, move = was.length - 1, now.move
        if place in given or not (isinstance(move, SeatMove) and isinstance(move, turn_moves)):
            continue
        if len(able := able_seats(_before(now), move)) > 1:
            values: dict[str, object] = {
                "asked": was,
                "choices": [(seat, editing.given_to(place, seat).query("share")) for seat in able],
                "earlier": [now for _, now in answers[:number]],
            }
            return Page("boards/who_drew.html", editing.query("share"), values)
    return None


def _offer(editing: Editing, trial: Trial, offer: Offer) -> Page:
    there, draft = editing.also_at(offer.place), urlencode({"draft": offer.chance.draft})
    values: dict[str, object] = {
        "trial": trial,
        "offer": offer,
        "again": f"{there.removing().query('pick')}&{draft}",
        "as_it_is": offer.as_it_is and there.keeping(offer.as_it_is.line).query(),
    }
    return Page("boards/offer.html", editing.query(), values)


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
        "scores": [] if trial.broken else score_changes(old, new),
        "reworded": [] if trial.broken else list(islice(_reworded(trial), CHANGES_SHOWN + 1)),
        "shown": CHANGES_SHOWN,
    }
    return Page("boards/preview.html", editing.query(), values)


def _reworded(trial: Trial) -> Iterator[tuple[str, str]]:
    for was, now in paced(trial.kept):
        if was.sentence != now.sentence:
            yield was.sentence, now.sentence


def score_changes(old: Position, new: Position) -> list[ScoreChange]:
    """For each player whose score or rank would change."""
    before = {player.name: _in_brief(player) for player in old.outcome.players}
    return [
        (seat, player.name, before.get(player.name, "–"), _in_brief(player))
        for seat, player in enumerate(new.outcome.players)
        if before.get(player.name, "–") != _in_brief(player)
    ]


def _in_brief(player: Standing) -> str:
    total = [] if player.total is None else [str(player.total)]
    return listed([*total, *([ordinal(player.rank)] if player.rank else [])]) or "–"
