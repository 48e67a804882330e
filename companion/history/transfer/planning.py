"""What an import would do. Planning changes nothing."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from companion.engine.values import Value
from companion.history.transfer.answers import Answers
from companion.history.transfer.exporting import whole_copies
from companion.history.transfer.judging import BEHIND, Decision, Judge, Verdict, as_new
from companion.history.transfer.matching import Matching, PersonMatch, match_people
from companion.history.transfer.pairing import (
    by_content,
    by_id,
    by_lineage,
    kinship_of,
    same_seats,
    sat_together,
    seen_before,
)
from companion.history.transfer.reading import FileGame, FilePerson, HistoryFile, each_once
from companion.storage import copies
from companion.storage.copies import GameCopy
from companion.storage.database import Database
from companion.storage.rows import TableRow
from companion.tables.pacing import paced


class PeopleChanges(Value):
    added: Sequence[str]
    #: Their names here, which are several for a merge; and the new one.
    renamed: Sequence[tuple[Sequence[str], str]]


@dataclass(frozen=True)
class Plan:
    decisions: Sequence[Decision]
    matching: Matching
    #: Our copies of the games that had to be compared, by id.
    our_copies: Mapping[int, GameCopy]

    def having(self, *verdicts: Verdict) -> list[Decision]:
        return [decision for decision in self.decisions if decision.verdict in verdicts]

    @cached_property
    def counts(self) -> dict[str, int]:
        counted = Counter(decision.verdict for decision in self.decisions)
        untold = Verdict.FORKED, Verdict.UNSEEN
        return {each.value: counted[each] for each in Verdict if each not in untold}

    @cached_property
    def needed(self) -> set[FilePerson]:
        """The people of the games that may be stored."""
        stored = self.having(Verdict.ADDED, Verdict.UPDATED, Verdict.FORKED)
        return {person for decision in stored for person in decision.theirs.people}

    @cached_property
    def people(self) -> list[PersonMatch]:
        """Those who are added or changed."""
        return [
            match
            for match in dict.fromkeys(self.matching.matches.values())
            if (match.changes_them if match.ours else not self.needed.isdisjoint(match.theirs))
        ]

    @cached_property
    def people_changes(self) -> PeopleChanges:
        settled = [each for each in self.people if not each.rival_name]
        names = (([person.name for person in each.ours], each.name) for each in settled)
        return PeopleChanges(
            added=[each.name for each in settled if not each.ours],
            renamed=[(old, new) for old, new in names if old not in ([], [new])],
        )

    @property
    def name_forks(self) -> list[PersonMatch]:
        return [match for match in self.people if match.rival_name]

    @property
    def has_forks(self) -> bool:
        return bool(self.having(Verdict.FORKED) or self.name_forks)

    @property
    def has_news(self) -> bool:
        """Something that people would notice, and not only what the copies know of each other."""
        changed = self.having(Verdict.ADDED, Verdict.UPDATED, Verdict.DELETED)
        people = self.people_changes
        return bool(changed or people.added or people.renamed) or self.has_forks

    @property
    def changes_anything(self) -> bool:
        return bool(self.people) or any(decision.lineage for decision in self.decisions)


def plan(db: Database, row: TableRow | None, file: HistoryFile, answers: Answers) -> Plan:
    """Into this table's group; or with none, into a new table. Raises BadRecord."""
    if not row:
        return plan_new_table(file)
    held, people = copies.held(db, row.id), copies.people(db, row.id)
    seen = seen_before(file.games, held)
    games = each_once(file, [game for game in file.games if game not in seen])
    pairs = by_lineage(games, held)
    file.check(game for game in games if kinship_of(game, pairs) not in BEHIND)
    tables = sat_together(games, held, pairs, answers.revive)
    matching = match_people(_people_of(games), people, answers, same_seats(pairs), tables)
    pairs |= by_id(games, held, pairs, matching)
    pairs |= by_content(db, row, games, held, pairs)

    judge = Judge(matching, {each.id: each.uids for each in people}, answers)
    compared = [game for game, ours in pairs.items() if judge.has_to_compare(game, ours)]
    judge = replace(judge, copies=whole_copies(db, row, [pairs[game].id for game in compared]))
    revived = [game for game, ours in pairs.items() if ours.gone and answers.revive]
    file.check([*compared, *revived])
    pairs |= seen
    decisions = [judge.decide(game, pairs.get(game)) for game in paced([*games, *seen])]
    return Plan([*decisions, *_doubles(file, decisions)], matching, judge.copies)


def plan_new_table(file: HistoryFile) -> Plan:
    """A record with no moves is taken too: it sets a game up."""
    games = each_once(file, file.games)
    file.check(games)
    decisions = [as_new(game) for game in games]
    matching = match_people(_people_of(games), [], Answers(), (), (g.people for g in games))
    return Plan([*decisions, *_doubles(file, decisions)], matching, {})


def _people_of(games: Iterable[FileGame]) -> list[FilePerson]:
    return list(dict.fromkeys(person for game in games for person in game.people))


def _doubles(file: HistoryFile, decisions: Iterable[Decision]) -> list[Decision]:
    planned = {decision.theirs for decision in decisions}
    return [
        Decision(game, None, Verdict.SAME)
        for game in file.games
        if game.part and game not in planned
    ]
