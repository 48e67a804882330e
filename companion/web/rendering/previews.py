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
from companion.storage.copies import GameCopy

#: Of each kind. The page says how many more there are.
FORKS_SHOWN = 10
GAMES_NAMED = 5


class Fork(Value):
    key: str
    id: str
    #: None for one that is deleted, or cannot be read.
    ours: GameCopy | None
    theirs: GameCopy | None
    ours_is_deleted: bool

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
        return {"id": self.id, "here": _as_json(self.ours), "file": _as_json(self.theirs)}


def forks(planned: Plan) -> list[Fork]:
    return [_fork(planned, decision) for decision in planned.having(Verdict.FORKED)]


class Going(Value):
    """One of our games that would go to Recently deleted."""

    ours: GameCopy
    #: What takes its place, if anything does.
    theirs: GameCopy | None


def games_that_go(planned: Plan) -> dict[str, list[Going]]:
    """By verdict, the latest few."""

    def latest(verdict: Verdict) -> list[Going]:
        going = (
            Going(ours, decision.theirs.copy if decision.theirs.part else None)
            for decision in planned.having(verdict)
            if decision.ours and (ours := planned.our_copies.get(decision.ours.id))
        )
        return nlargest(GAMES_NAMED, going, key=lambda each: str(each.ours.origin.date))

    return {each.value: latest(each) for each in (Verdict.UPDATED, Verdict.DELETED)}


def assumes_rules(planned: Plan) -> bool:
    stored = (
        decision.theirs.checked for decision in planned.having(Verdict.ADDED, Verdict.UPDATED)
    )
    return any(each and each.rules_assumed for each in stored)


def _fork(planned: Plan, decision: Decision) -> Fork:
    assert decision.ours
    ours = None if decision.ours.gone else planned.our_copies.get(decision.ours.id)
    theirs = decision.theirs.copy if decision.theirs.part else None
    return Fork(decision.key, decision.ours.uid, ours, theirs, decision.ours.gone)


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
