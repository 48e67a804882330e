"""What an import's preview shows of its plan."""

from collections.abc import Sequence
from typing import Any

from companion.engine.values import Value
from companion.history.transfer.judging import Step, Verdict
from companion.history.transfer.planning import Plan
from companion.storage.copies import GameCopy

#: Of each kind. The page says how many more there are.
FORKS_SHOWN, NAMES_SHOWN = 10, 12


class Fork(Value):
    key: str
    id: str
    #: None for one that is deleted, or cannot be read.
    ours: GameCopy | None
    theirs: GameCopy | None
    ours_is_deleted: bool

    def as_json(self) -> dict[str, Any]:
        return {"id": self.id, "here": _as_json(self.ours), "file": _as_json(self.theirs)}


class PeopleChanges(Value):
    added: Sequence[str]
    #: Their names here, which are several for a merge; and the new one.
    renamed: Sequence[tuple[Sequence[str], str]]


def forks(planned: Plan) -> list[Fork]:
    return [_fork(planned, step) for step in planned.having(Verdict.FORKED)]


def people_changes(planned: Plan) -> PeopleChanges:
    settled = [each for each in planned.people if not each.rival_name]
    names = (([person.name for person in each.ours], each.name) for each in settled)
    return PeopleChanges(
        added=[each.name for each in settled if not each.ours],
        renamed=[(old, new) for old, new in names if old not in ([], [new])],
    )


def assumes_rules(planned: Plan) -> bool:
    stored = (step.theirs.checked for step in planned.having(Verdict.ADDED, Verdict.UPDATED))
    return any(each and each.rules_assumed for each in stored)


def _fork(planned: Plan, step: Step) -> Fork:
    assert step.ours
    ours = None if step.ours.gone else planned.our_copies.get(step.ours.id)
    theirs = step.theirs.copy if step.theirs.part else None
    return Fork(step.key, step.ours.uid, ours, theirs, step.ours.gone)


def _as_json(game: GameCopy | None) -> dict[str, Any] | None:
    if not game:
        return None
    players = [
        {"name": name} | {"total": game.ending and score.total, "rank": game.ending and score.rank}
        for name, score in zip(game.setup.players, game.scores, strict=True)
    ]
    facts = {"game": game.kind, "finished": bool(game.ending), "moves": game.length}
    date = game.origin.date and str(game.origin.date)
    return facts | {"date": date, "note": game.origin.note, "players": players}
