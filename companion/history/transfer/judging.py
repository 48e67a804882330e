"""What becomes of one game: which copy is newer, or whether someone has to choose."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from companion.engine.values import Value, replace
from companion.formats.lineage import Kinship, Lineage, compare, joined
from companion.formats.marks import digest, is_first
from companion.history.transfer.answers import OURS, Answers
from companion.history.transfer.comparing import continues, is_same, same_but_for_the_time
from companion.history.transfer.matching import Matching
from companion.history.transfer.reading import FileGame
from companion.storage.copies import GameCopy, Held

BEHIND = Kinship.SAME, Kinship.OLDER


class Verdict(StrEnum):
    """Programs are told these words."""

    ADDED = "added"
    UPDATED = "updated"
    DELETED = "deleted"
    SAME = "same"
    #: Ours is newer, or was chosen.
    OLDER = "older"
    STAYS_DELETED = "stays_deleted"
    #: It has no moves.
    EMPTY = "empty"
    #: Both copies have changed it, and nobody has chosen yet.
    FORKED = "forked"
    #: Word of a deletion that leaves the history as it is.
    UNSEEN = "unseen"


class Decision(Value):
    theirs: FileGame
    ours: Held | None
    verdict: Verdict
    #: What the game's lineage becomes, if that changes.
    lineage: Lineage | None = None
    #: One of two versions was chosen here, so the other copies have to hear of it.
    chosen: bool = False

    @property
    def key(self) -> str:
        """Names a fork in a form. It is another fork once our copy has changed again."""
        return digest(f"fork {self.theirs.line} {self.ours and self.ours.lineage}")


def as_new(game: FileGame) -> Decision:
    return Decision(game, None, Verdict.ADDED if game.part else Verdict.UNSEEN, game.lineage)


@dataclass(frozen=True)
class Judge:
    matching: Matching
    #: Of each of our people.
    uids: Mapping[int, Sequence[str]]
    answers: Answers
    #: Ours, of the games that it has to compare.
    copies: Mapping[int, GameCopy] = field(default_factory=dict)

    def has_to_compare(self, theirs: FileGame, ours: Held) -> bool:
        if ours.gone or theirs.is_known_by_content:
            return False
        kinship = compare(theirs.lineage, ours.lineage)
        if kinship is Kinship.SAME:
            return theirs.traced and not self._same_people(theirs, ours)
        return kinship is not Kinship.OLDER

    def decide(self, theirs: FileGame, ours: Held | None) -> Decision:
        if theirs.checked and not theirs.copy.moves:
            return Decision(theirs, ours, Verdict.EMPTY)
        if not ours:
            return as_new(theirs)
        kinship = compare(theirs.lineage, ours.lineage)
        taking = Decision(
            theirs, ours, _if_taken(theirs, ours), joined(theirs.lineage, ours.lineage)
        )
        if ours.gone:
            return self._for_a_deleted_game(taking, kinship)
        if self.has_to_compare(theirs, ours):
            return self._by_what_they_say(taking, ours, kinship)
        if not theirs.part:
            return Decision(theirs, ours, Verdict.UNSEEN)
        is_older = kinship is Kinship.OLDER and not theirs.is_known_by_content
        return Decision(theirs, ours, Verdict.OLDER if is_older else Verdict.SAME)

    def _for_a_deleted_game(self, taking: Decision, kinship: Kinship) -> Decision:
        if not taking.theirs.part:
            return replace(taking, lineage=None) if kinship in BEHIND else taking
        if taking.theirs.traced and kinship is Kinship.NEWER:
            return taking
        if taking.theirs.traced and kinship is Kinship.FORKED:
            return self._as_chosen(taking, if_ours=Verdict.STAYS_DELETED)
        if self.answers.revive:
            return replace(taking, chosen=True)
        return replace(taking, verdict=Verdict.STAYS_DELETED, lineage=None)

    def _by_what_they_say(self, taking: Decision, ours: Held, kinship: Kinship) -> Decision:
        theirs, our_copy = taking.theirs, self.copies.get(ours.id)
        is_comparable = theirs.part and self._same_people(theirs, ours)
        if our_copy and is_comparable and (plain := _if_plain(taking, ours, our_copy, kinship)):
            return plain
        if kinship is Kinship.NEWER and ours.lineage:
            return taking
        return self._as_chosen(taking, if_ours=Verdict.OLDER)

    def _as_chosen(self, taking: Decision, if_ours: Verdict) -> Decision:
        choice = self.answers.versions.get(taking.key, self.answers.all_versions)
        if not choice:
            return replace(taking, verdict=Verdict.FORKED, lineage=None)
        return replace(taking, verdict=if_ours if choice == OURS else taking.verdict, chosen=True)

    def _same_people(self, theirs: FileGame, ours: Held) -> bool:
        """As far as we have them: a game that is played on can gain a latecomer."""
        return len(theirs.people) >= len(ours.people) and all(
            self.matching.is_in_seat(each, person, self.uids.get(person, ()))
            for each, person in zip(theirs.people, ours.people, strict=False)
        )


def _if_plain(
    taking: Decision, ours: Held, our_copy: GameCopy, kinship: Kinship
) -> Decision | None:
    """What the two records settle by themselves: they are alike, or one continues the other."""
    theirs = taking.theirs
    if is_same(theirs.copy, our_copy):
        return Decision(theirs, ours, Verdict.SAME, taking.lineage if theirs.traced else None)
    is_fork = theirs.traced and kinship is Kinship.FORKED
    if is_fork and same_but_for_the_time(theirs.copy, our_copy):
        # Every copy chooses the earlier time, so it does not matter which meet first.
        is_earlier = str(theirs.copy.origin.date) < str(our_copy.origin.date)
        return replace(taking, verdict=Verdict.UPDATED if is_earlier else Verdict.SAME, chosen=True)
    is_untold = not theirs.traced or is_first(ours.lineage)
    if is_untold and continues(theirs.copy, our_copy):
        return taking
    if theirs.traced and is_first(theirs.lineage) and continues(our_copy, theirs.copy):
        return replace(taking, verdict=Verdict.OLDER)
    return None


def _if_taken(theirs: FileGame, ours: Held) -> Verdict:
    if not theirs.part:
        return Verdict.UNSEEN if ours.gone else Verdict.DELETED
    return Verdict.ADDED if ours.gone else Verdict.UPDATED
