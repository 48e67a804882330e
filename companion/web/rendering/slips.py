"""A correction that an earlier entry may explain: the key that leads to it, and its screen."""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from typing import TypeVar, cast
from urllib.parse import urlencode

from msgspec.structs import asdict

from companion.engine.edits import Trial
from companion.engine.game import View
from companion.engine.mending import explanations, is_worth_asking, next_offer
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.setup import Face
from companion.engine.values import Value, replace
from companion.tables.pacing import paced
from companion.tables.table import Table
from companion.ui.keys import Enter, Go, Key, Post
from companion.web.forms.editing import Editing
from companion.web.rendering.edit_screens import CHANGES_SHOWN, ScoreChange, score_changes
from companion.web.rendering.page import Page

VIEW = "slips"

T = TypeVar("T")


class Explanation(Value):
    trial: Trial
    #: None while there is more to ask.
    scores: list[ScoreChange] | None
    #: It applies the edit, or leads on to those questions.
    key: Key


class Slips(Page):
    name = "slips"
    explanations: Sequence[Explanation]
    from_here_on: Enter
    came_from: str


def leading_to_slips(view: View, position: Position) -> View:
    """On a correction's screen, a key that an earlier entry may explain asks about that first."""

    def lead(key: Enter) -> Key:
        correction, _ = position.game.notation.read(key.move)
        if not is_worth_asking(position, correction, paced):
            return key
        return Go(key.id, _address(key.move, view.draft), finishes=True)

    return _with_keys(view, lead)


def slips_screen(table: Table, query: Mapping[str, str]) -> Page | None:
    """The query has the `correction`, and the `draft` that it was made on.

    There is no screen for a correction that play has since made impossible.
    """
    position, draft = table.position, query.get("draft", "")
    try:
        corrected = position.enter(query.get("correction", ""))
    except Refusal:
        return None
    assert corrected.move

    def explanation(trial: Trial) -> Explanation:
        edit = Editing(trial.edit, table.version).query()
        id = "slip " + " ".join((str(trial.edit.splices[0].at), *trial.edit.splices[0].insert))
        if trial.broken or next_offer(trial):
            return Explanation(trial, None, Go(id, edit))
        return Explanation(trial, score_changes(position, trial.position), Post(id, f"edit?{edit}"))

    found = islice(explanations(position, corrected.move, paced), CHANGES_SHOWN)
    return Slips(
        explanations=list(map(explanation, found)),
        from_here_on=Enter("from here on", corrected.line, corrected.sentence),
        came_from=urlencode({"draft": draft}),
        query=_address(corrected.line, draft),
    )


def _address(correction: str, draft: str) -> str:
    return urlencode({"view": VIEW, "correction": correction, "draft": draft})


def _with_keys(part: T, change: Callable[[Enter], Key]) -> T:
    """A copy of a screen, or of any part of one, with each key that enters a move changed."""
    changed: object = part
    if isinstance(part, Enter):
        changed = change(part)
    elif isinstance(part, tuple) and not isinstance(part, Face):
        changed = tuple(_with_keys(each, change) for each in part)
    elif isinstance(part, Value):
        fields = {name: _with_keys(each, change) for name, each in asdict(part).items()}
        changed = replace(part, **fields)
    return cast(T, changed)
