"""What an import's preview shows of its plan."""

from heapq import nlargest
from itertools import zip_longest
from typing import Any

from companion.engine.values import Value
from companion.formats.lines import BadRecord
from companion.formats.record import parse_record, record_text
from companion.games import GAMES
from companion.history.transfer.judging import Decision, Verdict
from companion.history.transfer.planning import Plan
from companion.storage.copies import GameCopy, Held

#: Of each kind. The page says how many more there are.
FORKS_SHOWN = 10
GAMES_NAMED = 5


class Versions(Value):
    """Of one game: ours, and the file's."""

    key: str
    held: Held
    #: None for one that is deleted, or cannot be read.
    ours: GameCopy | None
    theirs: GameCopy | None

    def parting(self, game: GameCopy) -> str:
        """In words, the first entry of this version that the other has not, if there is one."""
        if not (self.ours and self.theirs):
            return ""
        moves = game.moves.splitlines()
        pairs = enumerate(zip_longest(self.ours.moves.splitlines(), self.theirs.moves.splitlines()))
        first = next((at for at, (ours, theirs) in pairs if ours != theirs), len(moves))
        if first >= len(moves):
            return ""
        record = record_text(GAMES[game.kind], game.setup, game.origin, game.moves)
        try:
            return parse_record(record, GAMES).at(first + 1).sentence
        except BadRecord:
            return ""

    def as_json(self) -> dict[str, Any]:
        return {"id": self.held.uid, "here": _as_json(self.ours), "file": _as_json(self.theirs)}


def forks(planned: Plan) -> list[Versions]:
    return _having(planned, Verdict.FORKED)


def games_that_go(planned: Plan) -> dict[str, list[Versions]]:
    """By verdict, the latest few of ours that would go to Recently deleted."""

    def latest(verdict: Verdict) -> list[Versions]:
        readable = (each for each in _having(planned, verdict) if each.ours)
        return nlargest(GAMES_NAMED, readable, key=lambda each: each.held.date)

    return {each.value: latest(each) for each in (Verdict.UPDATED, Verdict.DELETED)}


def assumes_rules(planned: Plan) -> bool:
    stored = (
        decision.theirs.checked for decision in planned.having(Verdict.ADDED, Verdict.UPDATED)
    )
    return any(each and each.rules_assumed for each in stored)


def _having(planned: Plan, verdict: Verdict) -> list[Versions]:
    return [_versions(planned, decision) for decision in planned.having(verdict)]


def _versions(planned: Plan, decision: Decision) -> Versions:
    assert decision.ours
    ours = None if decision.ours.gone else planned.our_copies.get(decision.ours.id)
    theirs = decision.theirs.copy if decision.theirs.part else None
    return Versions(decision.key, decision.ours, ours, theirs)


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
