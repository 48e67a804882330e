"""Which screen an edit in the making is at, and what that screen shows."""

from collections.abc import Iterator, Sequence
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


class EnteredAlready(Page):
    name = "entered_already"
    seat: int
    answers: Sequence[Position]
    #: Addresses. With no `shared`, the cards cannot have been shared out.
    yes: str
    shared: str
    no: str
    came_from: str


class WhoDrew(Page):
    name = "who_drew"
    asked: Position
    #: Each seat that can have, with the address that says so.
    choices: Sequence[tuple[int, str]]
    earlier: Sequence[Position]


class OfferedAgain(Page):
    name = "offer"
    trial: Trial
    offer: Offer
    #: Addresses. With no `as_it_is`, the entry cannot be left.
    again: str
    as_it_is: str


class OneEntry(Page):
    name = "entry"
    entry: Position
    number: int
    draft: str
    can_insert_before: bool
    can_insert_after: bool


class LaterEntries(Page):
    name = "later"
    #: Each with its place.
    entries: Sequence[tuple[int, Position]]


class Preview(Page):
    name = "preview"
    trial: Trial
    came_from: str
    has_later: bool
    #: If the edit breaks a later entry.
    shift_helps: bool = False
    unfinished: bool = False
    #: If it does not. Of the sentences that change, one more is given than is `shown`.
    scores: Sequence[ScoreChange] = ()
    reworded: Sequence[tuple[str, str]] = ()
    shown: int = CHANGES_SHOWN


def edit_screen(
    table: Table, editing: Editing, view: str, draft: str, answered: bool
) -> Pick | Page:
    if view in setup_screens.VIEWS:
        return setup_screens.choices(table, editing, view)
    if view == "when" and editing.edit.setup:
        return setup_screens.since_when(table, editing, editing.edit.setup)
    trial, old = editing.try_on(table), table.position
    if len(trial.changes) == len(editing.edit.splices):
        here = trial.changes[-1].after
        if view == "pick" and (not answered or _needs_more(old, editing, here)):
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
    return EnteredAlready(
        seat=seat,
        answers=answers[:CHANGES_SHOWN],
        yes=yes.query(),
        shared=editing.query("share") if able[1:] and answers[1:] else "",
        no=editing.not_answered().query("pick") + chosen,
        came_from=editing.query("pick") if able[1:] else editing.undone(),
        query=editing.query("pick") + chosen,
    )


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
            choices = [(seat, editing.given_to(place, seat).query("share")) for seat in able]
            earlier = [now for _, now in answers[:number]]
            return WhoDrew(was, choices, earlier, query=editing.query("share"))
    return None


def _offer(editing: Editing, trial: Trial, offer: Offer) -> Page:
    there, draft = editing.also_at(offer.place), urlencode({"draft": offer.chance.draft})
    again = f"{there.removing().query('pick')}&{draft}"
    as_it_is = there.keeping(offer.as_it_is.line).query() if offer.as_it_is else ""
    return OfferedAgain(trial, offer, again, as_it_is, query=editing.query())


def _entry(old: Position, editing: Editing, trial: Trial) -> Page:
    place = editing.splice.at
    if place == old.length:
        raise NoSuchEntry()
    was, before = old.at(place + 1), trial.changes[-1].after
    entry = next((now for then, now in trial.kept if then is was), was)
    return OneEntry(
        entry=entry,
        number=place + 1,
        draft=_opening_draft(before, entry),
        can_insert_before=not before.state.finished,
        can_insert_after=not entry.state.finished,
        query=editing.query(),
    )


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
    return LaterEntries(list(islice(later, ENTRIES_LISTED)), query=editing.query("later"))


def _preview(table: Table, editing: Editing, trial: Trial) -> Page:
    old, new, setup = table.position, trial.position, editing.edit.setup
    came_from = editing.query(setup_view(setup)) if setup else "view=log"
    has_later = bool(trial.kept) and trial.kept[-1][0].length > editing.splice.end
    page = Preview(trial, came_from, has_later, query=editing.query())
    if not trial.broken:
        reworded = list(islice(_reworded(trial), CHANGES_SHOWN + 1))
        return replace(page, scores=score_changes(old, new), reworded=reworded)
    shift_helps = not editing.shift and editing.shifted().try_on(table).position.length > new.length
    unfinished = leaves_unfinished(old.at(trial.broken.entry.length - 1), new)
    return replace(page, shift_helps=shift_helps, unfinished=unfinished)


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
