"""The form on which the host says who a table's people are in the club."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from companion.engine.names import NameTaken, free_name
from companion.engine.people import likely_meant, person_key, typed_name
from companion.engine.refusals import Refusal
from companion.history.transfer.questions import MOST_ASKED, MOST_OFFERED
from companion.language import _
from companion.tables.messages import explain
from companion.tables.refusals import Namesake

NEW = "new"


@dataclass
class MatchingForm:
    #: The table's people and the club's, by id.
    own: Mapping[int, str]
    club: Mapping[int, str]
    values: Mapping[str, str]
    errors: dict[int, str] = field(default_factory=dict)

    @cached_property
    def asked(self) -> list[int]:
        """Members' namesakes first. Any others are new to the club, and can be merged later."""
        members = set(map(person_key, self.club.values()))
        return sorted(self.own, key=lambda id: person_key(self.own[id]) not in members)[:MOST_ASKED]

    @property
    def offered(self) -> dict[int, str]:
        return dict(islice(self.club.items(), MOST_OFFERED))

    def alike(self, person: int) -> int | None:
        """Whom in the club their name suggests. It is offered first, and never chosen for them."""
        ids = {name: member for member, name in self.club.items()}
        meant = likely_meant(self.own[person], ids)
        return ids[meant] if meant else None

    def choice(self, person: int) -> str:
        """A member's id; or NEW; or nothing, while the host has yet to answer."""
        unasked = NEW if not (self.values or self.alike(person)) else ""
        return self.values.get(f"is{person}", unasked)

    def name(self, person: int) -> str:
        return self.values.get(f"name{person}", self.own[person])

    def read(self) -> dict[int, int | str] | None:
        """None if there are `errors`."""
        members = {str(member): member for member in self.club}
        who: dict[int, int | str] = {}
        for person in self.asked:
            member = members.get(self.choice(person))
            if member and member in who.values():
                self.errors[person] = _("Only one person can be {name}.", name=self.club[member])
            elif member:
                who[person] = member
            elif self.choice(person) != NEW:
                self.errors[person] = _("Choose who this is.")
            elif name := self._new_name(person, [n for n in who.values() if isinstance(n, str)]):
                who[person] = name
        taken = [*self.club.values(), *(name for name in who.values() if isinstance(name, str))]
        for person in self.own.keys() - self.asked:
            taken.append(name := free_name(self.own[person], taken))
            who[person] = name
        return None if self.errors else who

    def _new_name(self, person: int, given: list[str]) -> str:
        try:
            return typed_name(self.name(person), [*self.club.values(), *given], self.own.values())
        except NameTaken as taken:
            self.errors[person] = explain(Namesake(taken.name))
        except Refusal as refusal:
            self.errors[person] = explain(refusal)
        return ""
