"""Who is meant by a name in a form. Where that is in doubt, the form has to ask."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from companion.engine.names import clean_name
from companion.engine.people import likely_meant, typed_name, who_is
from companion.engine.setup import Who
from companion.engine.values import Value
from companion.tables.refusals import Namesake, WhoIsThis


class Named(NamedTuple):
    #: 0 for someone new.
    person: int
    name: str

    @property
    def who(self) -> Who:
        return self.person or self.name


class Typed(Value):
    text: str
    #: Whom the form showed it to be, or was told. An id outlasts a rename.
    person: int = 0
    #: The form asked "Is this Mira?", and the answer was no.
    someone_new: bool = False
    #: At a club, the very name of a member may be a stranger's too.
    namesakes: bool = False

    @classmethod
    def sent(cls, text: str, answer: str, member: str | None) -> "Typed":
        """`answer` is an id or "no". Only a club's form has `member`: whom it showed this to be."""
        person = answer or member or ""
        is_id = person.isdecimal() and len(person) < 20
        return cls(text, int(person) if is_id else 0, answer == "no", member is not None)

    def who(self, known: Mapping[int, str], here: Collection[int] = ()) -> Named:
        """It never asks "Is this Mira?" about someone who is `here` already."""
        if self.person in known:
            return Named(self.person, known[self.person])
        ids = {name: person for person, name in known.items()}
        name = typed_name(who_is(clean_name(self.text), [*ids]), known=ids)
        if name in ids:
            if self.namesakes and ids[name] not in here:
                raise Namesake(name) if self.someone_new else WhoIsThis(ids[name], name)
            return Named(ids[name], name)
        absent = (each for each in ids if ids[each] not in here)
        if not self.someone_new and (meant := likely_meant(name, absent)):
            raise WhoIsThis(ids[meant], meant)
        return Named(0, name)
