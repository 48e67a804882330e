"""Which phone enters for whom.

A player's own phone enters for that player, and the scorekeeper's for all the rest. Until a phone
keeps score, any that has no duty begins to by entering something.
"""

from collections.abc import Sequence

from companion.engine.roles import EVERYTHING, Role
from companion.engine.values import Value, replace
from companion.storage.phones import Duty, Phone


class Viewer(Value):
    """All that a board needs to know of the phone that it is for. Equal ones share a board."""

    role: Role = EVERYTHING
    #: None while it has no duty, and nobody keeps score.
    duty: Duty | None = None
    #: Whose phone it is, if it has said so; and their seat, if they have one in this game.
    person: int | None = None
    seat: int | None = None


#: A program; the pocket edition's one phone; or any phone on a game that is not in play.
ALONE = Viewer()


class Arrangement(Value):
    phones: tuple[Phone, ...] = ()

    def phone(self, id: str) -> Phone:
        return next((each for each in self.phones if each.id == id), Phone(id))

    def with_duty(self, duty: Duty) -> list[Phone]:
        return [each for each in self.phones if each.has(duty)]

    def scorekeeper(self) -> str | None:
        return next((each.id for each in self.with_duty(Duty.KEEPS_SCORE)), None)

    def own_phones(self) -> dict[int, str]:
        """Each person who enters their own cards, with their phone."""
        return {each.person: each.id for each in self.with_duty(Duty.OWN_CARDS) if each.person}

    def viewer(self, id: str, seated: Sequence[int]) -> Viewer:
        """`seated` has the person in each seat."""
        person, own_phones = self.phone(id).person, self.own_phones()
        own_seats = {
            seat: own_phones[each] for seat, each in enumerate(seated) if each in own_phones
        }
        duty: Duty | None
        if id in own_seats.values():
            duty = Duty.OWN_CARDS
        elif id == self.scorekeeper():
            duty = Duty.KEEPS_SCORE
        elif self.scorekeeper() or self.phone(id).has(Duty.WATCHES):
            duty = Duty.WATCHES
        else:
            duty = None
        if duty in (Duty.KEEPS_SCORE, None):
            role = Role(keeps_score=True, elsewhere=frozenset(own_seats))
        else:
            others = (seat for seat in range(len(seated)) if own_seats.get(seat) != id)
            role = Role(keeps_score=False, elsewhere=frozenset(others))
        return Viewer(role, duty, person, seated.index(person) if person in seated else None)

    def displaced_by(self, phone: Phone, also_for: int | None = None) -> list[Phone]:
        """The phones that lose their duty to this one. It also enters for the person `also_for`."""
        taken = phone.person if phone.has(Duty.OWN_CARDS) else also_for
        losers = [each for each in self.with_duty(Duty.OWN_CARDS) if each.person == taken]
        if phone.has(Duty.KEEPS_SCORE):
            losers += self.with_duty(Duty.KEEPS_SCORE)
        return [replace(each, duty=Duty.WATCHES) for each in losers if each.id != phone.id]
