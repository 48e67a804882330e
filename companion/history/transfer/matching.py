"""Who the people of a file are in a group, and what each will be called."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from companion.engine.names import free_name, name_key
from companion.engine.people import as_known
from companion.formats.lineage import Kinship, Lineage, compare, joined
from companion.formats.marks import digest
from companion.history.transfer.answers import THEIRS, Answers
from companion.history.transfer.reading import FilePerson
from companion.storage.copies import Person


@dataclass(eq=False)
class PersonMatch:
    """One person, as they will be after the import."""

    theirs: list[FilePerson]
    #: None for someone new. Several are merged into the first.
    ours: list[Person]
    name: str = ""
    uids: tuple[str, ...] = ()
    renames: Lineage = field(default_factory=dict)
    #: The name was settled here, so the other copies have to hear of it.
    named_here: bool = False
    #: The file's name, if both copies have renamed them and nobody has chosen yet.
    rival_name: str = ""

    @property
    def key(self) -> str:
        """Names the choice between two names in a form."""
        return digest(f"names {self.ours[0].name} / {self.theirs[0].name}")

    @property
    def changes_them(self) -> bool:
        now = [(each.name, set(each.uids), each.renames) for each in self.ours]
        return self.named_here or now != [(self.name, set(self.uids), self.renames)]


@dataclass(frozen=True)
class Matching:
    matches: Mapping[FilePerson, PersonMatch]
    #: Those whom no id identifies, each with the one of our people who has their name, if any.
    unknown: Mapping[FilePerson, Person | None]
    #: Those of ours whom no id in the file identifies.
    unclaimed: Sequence[Person]

    def is_in_seat(self, theirs: FilePerson, person: int, uids: Collection[str]) -> bool:
        match = self.matches[theirs]
        if any(each.id == person for each in match.ours):
            return True
        # The file has merged two people who cannot be merged here.
        return any(uid in uids and uid not in match.uids for uid in theirs.uids)


def match_people(
    theirs: Sequence[FilePerson],
    ours: Sequence[Person],
    answers: Answers,
    same_seats: Iterable[tuple[FilePerson, int]],
    tables_of: Iterable[Collection[FilePerson | int]],
) -> Matching:
    """`same_seats` are from games that both have. `tables_of` has those who sat in one game."""
    by_id = {each.id: each for each in ours}
    by_uid = {uid: each for each in ours for uid in each.uids}
    links = {
        each: list(dict.fromkeys(by_uid[uid] for uid in each.uids if uid in by_uid))
        for each in theirs
    }
    unclaimed = dict.fromkeys(ours)
    for person in (person for linked in links.values() for person in linked):
        unclaimed.pop(person, None)
    for each, id in same_seats:
        if not links[each] and by_id[id] in unclaimed:
            links[each].append(by_id[id])
            del unclaimed[by_id[id]]
    unknown = _namesakes([each for each in theirs if each.uids and not links[each]], unclaimed)
    chosen = _chosen(unknown, unclaimed, answers)
    # A bare name can be anyone of ours, as when a record is typed under an export.
    only_named = _namesakes([each for each in theirs if not (each.uids or links[each])], ours)
    unknown, chosen = unknown | only_named, chosen | _chosen(only_named, ours, answers)
    for each, person in chosen.items():
        links[each].append(person)

    matches = list(_without_conflicts(_joined_up(links), links, tables_of, answers, chosen))
    _give_free_names(matches, ours, {each for each in unknown if unknown[each]})
    by_person = {each: match for match in matches for each in match.theirs}
    return Matching(by_person, unknown, list(unclaimed))


def _namesakes(
    unknown: Sequence[FilePerson], unclaimed: Iterable[Person]
) -> dict[FilePerson, Person | None]:
    by_name = {name_key(each.name): each for each in unclaimed}
    spelt = as_known([each.name for each in unknown], [each.name for each in by_name.values()])
    return {
        each: by_name.pop(name_key(name), None) for each, name in zip(unknown, spelt, strict=True)
    }


def _chosen(
    unknown: Mapping[FilePerson, Person | None], unclaimed: Iterable[Person], answers: Answers
) -> dict[FilePerson, Person]:
    """An answer goes before a name. Nobody is chosen twice."""
    free, chosen = {str(each.id): each for each in unclaimed}, {}
    for each in unknown:
        if person := free.pop(answers.who.get(each.key, ""), None):
            chosen[each] = person
    for each, namesake in unknown.items():
        if namesake and each.key not in answers.who and free.pop(str(namesake.id), None):
            chosen[each] = namesake
    return chosen


def _joined_up(links: Mapping[FilePerson, Sequence[Person]]) -> list[PersonMatch]:
    """All who share an id, or one of our people, are one: one side has merged them."""
    match_of: dict[str | Person, PersonMatch] = {}
    matches: dict[PersonMatch, None] = {}
    for each, linked in links.items():
        match = PersonMatch([each], list(linked))
        ties: list[str | Person] = [*each.uids, *linked]
        for other in dict.fromkeys(match_of[tie] for tie in ties if tie in match_of):
            match.theirs = [*other.theirs, *match.theirs]
            match.ours = list(dict.fromkeys([*other.ours, *match.ours]))
            del matches[other]
        matches[match] = None
        match_of |= dict.fromkeys([*_uids(match.theirs), *match.ours], match)
    return list(matches)


def _without_conflicts(
    matches: Sequence[PersonMatch],
    links: Mapping[FilePerson, Sequence[Person]],
    tables_of: Iterable[Collection[FilePerson | int]],
    answers: Answers,
    chosen: Collection[FilePerson],
) -> Iterable[PersonMatch]:
    """Two who sat in one game are two people, whatever was merged on the other side."""
    merged: dict[FilePerson | int, PersonMatch] = {}
    for match in (each for each in matches if each.theirs[1:] or each.ours[1:]):
        merged |= dict.fromkeys([*match.theirs, *(each.id for each in match.ours)], match)
    conflicts = set()
    for table in tables_of if merged else ():
        there = [merged[each] for each in table if each in merged]
        conflicts |= {match for match in there if there.count(match) > 1}
    for match in matches:
        if match in conflicts:
            yield from _kept_apart(match, links)
        else:
            yield _as_one(match, answers, was_chosen=all(each in chosen for each in match.theirs))


def _as_one(match: PersonMatch, answers: Answers, was_chosen: bool) -> PersonMatch:
    theirs, ours = (joined(*(each.renames for each in side)) for side in (match.theirs, match.ours))
    match.uids, match.renames = _uids([*match.ours, *match.theirs]), joined(theirs, ours)
    match.theirs.sort(key=lambda each: compare(each.renames, ours) is not Kinship.FORKED)
    newest = max(match.theirs, key=lambda each: compare(each.renames, theirs) is Kinship.SAME)
    if not match.ours:
        match.name = newest.name
        return match
    match.ours.sort(key=lambda each: each.name != newest.name)
    match.name, kinship = match.ours[0].name, compare(theirs, ours)
    # Each copy keeps its own name for someone who has only now been identified.
    if was_chosen or match.name == newest.name:
        return match
    if kinship is Kinship.NEWER:
        match.name = newest.name
    elif kinship is Kinship.FORKED:
        choice, match.named_here = answers.versions.get(match.key, answers.all_versions), True
        match.name = match.theirs[0].name if choice == THEIRS else match.name
        match.rival_name = "" if choice else match.theirs[0].name
    return match


def _kept_apart(
    match: PersonMatch, links: Mapping[FilePerson, Sequence[Person]]
) -> list[PersonMatch]:
    """Each of theirs gets a person of their own, and the ids that nobody else of ours has."""
    apart, taken = [], dict[Person, FilePerson]()
    # Whoever has the first of a merged person's ids is the one who was kept.
    firsts = {each.uids[0] for each in match.ours}
    for each in sorted(match.theirs, key=lambda each: firsts.isdisjoint(each.uids)):
        ours = next(([person] for person in links[each] if person not in taken), [])
        taken |= dict.fromkeys(ours, each)
        named: Person | FilePerson = ours[0] if ours else each
        apart.append(PersonMatch([each], ours, named.name, renames=named.renames))
    given = set(_uids(person for person in match.ours if person not in taken))
    # An id goes to whoever is known by the fewest, and the rest of ours stay where they are.
    for one in sorted(apart, key=lambda one: len(one.theirs[0].uids)):
        one.uids = tuple(uid for uid in one.theirs[0].uids if uid not in given)
        given.update(one.uids)
    for one in apart:
        one.uids = (*(uid for uid in _uids(one.ours) if uid not in given), *one.uids)
    return apart


def _give_free_names(
    matches: Sequence[PersonMatch], ours: Sequence[Person], namesakes: Collection[FilePerson]
) -> None:
    """No two people of a group have one name. Whoever has it keeps it; the other gets a number."""
    moving = [each for each in matches if not each.ours or each.name != each.ours[0].name]
    leaving = {person for each in moving for person in each.ours}
    leaving |= {person for each in matches for person in each.ours[1:]}
    taken = {name_key(each.name) for each in ours if each not in leaving}
    # Such as a "Sam 2" who is Sam at home. A number that follows from that name is ours alone too.
    only_here = {
        name_key(each.name)
        for each in matches
        if each.ours and each.name == each.ours[0].name and _has_another_name_there(each)
    }
    for match in moving:
        if name_key(match.name) in taken:
            match.named_here = not (
                match.theirs[0] in namesakes or name_key(match.name) in only_here
            )
            match.name = free_name(match.name, taken)
        taken.add(name_key(match.name))


def _has_another_name_there(match: PersonMatch) -> bool:
    there = match.theirs[0]
    return there.name != match.name and compare(there.renames, match.renames) is Kinship.SAME


def _uids(people: Iterable[Person | FilePerson]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(uid for each in people for uid in each.uids))
