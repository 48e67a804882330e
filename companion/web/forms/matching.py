"""The form on which the host says who a table's people are in the club."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.engine.names import NameTaken
from companion.engine.people import likely_meant, typed_name
from companion.engine.refusals import Refusal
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
        for person in self.own:
            member = members.get(self.choice(person))
            if member and member in who.values():
                self.errors[person] = _("Only one person can be {name}.", name=self.club[member])
            elif member:
                who[person] = member
            elif self.choice(person) != NEW:
                self.errors[person] = _("Choose who this is.")
            elif name := self._new_name(person, [n for n in who.values() if isinstance(n, str)]):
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
