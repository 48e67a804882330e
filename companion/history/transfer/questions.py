"""What an import asks about people. It asks about a few at a time, however many there are."""

from collections.abc import Iterator, Sequence
from itertools import islice

from companion.engine.people import likely_meant
from companion.engine.values import Value
from companion.history.transfer.answers import NEW, Answers
from companion.history.transfer.planning import Plan
from companion.history.transfer.reading import FilePerson
from companion.storage.copies import Person
from companion.storage.rows import TableRow

MOST_ASKED = 20
MOST_OFFERED = 30


class WhoIs(Value):
    person: FilePerson
    #: The likeliest first.
    offered: Sequence[Person]
    #: An id or NEW. With nothing, the import waits for an answer.
    answer: str
    #: It is a member's very name, so someone new gets a number.
    is_namesake: bool

    @property
    def open(self) -> bool:
        return not self.answer


def questions_on_people(planned: Plan, row: TableRow, answers: Answers) -> list[WhoIs]:
    """A name that a family knows is that person. Into a club or out of one, it may be another."""
    matching = planned.matching
    doubted = {each for each in matching.unknown if row.club or each.member}
    sure = {namesake for each, namesake in matching.unknown.items() if each not in doubted}
    free = [each for each in matching.unclaimed if each not in sure]
    if answers.is_a_programs or not free:
        return []

    def is_asked(person: FilePerson, namesake: Person | None) -> bool:
        if not namesake:
            return person in planned.needed
        # A lasting id would tie the two together for good.
        matters = person in planned.needed or bool(person.uids)
        return matters and person in doubted and not answers.namesakes_are_members

    asked = [pair for pair in matching.unknown.items() if is_asked(*pair)]
    # Namesakes who are still to be asked about come first.
    asked.sort(key=lambda pair: not pair[1] or pair[0].key in answers.who)
    return list(islice(_questions(asked, free, planned, answers), MOST_ASKED))


def _questions(
    asked: Sequence[tuple[FilePerson, Person | None]],
    free: Sequence[Person],
    planned: Plan,
    answers: Answers,
) -> Iterator[WhoIs]:
    by_name = {each.name: each for each in sorted(free, key=lambda each: each.name.casefold())}
    for person, namesake in asked:
        likely = namesake or by_name.get(likely_meant(person.name, by_name) or "")
        matched = planned.matching.matches[person].ours
        answer = answers.who.get(person.key, "" if likely else NEW)
        # Someone else has been said to be that person, or they have gone.
        if answer != NEW and [answer] != [str(each.id) for each in matched]:
            answer = ""
        first = [*filter(None, [likely]), *matched]
        offered = list(dict.fromkeys([*first, *islice(by_name.values(), MOST_OFFERED)]))
        yield WhoIs(person, offered, answer, bool(namesake))
