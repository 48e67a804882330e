"""Why a tournament does not take a change, and the sentence for each."""

from companion.club.seating import CannotSeat
from companion.engine.refusals import Refusal
from companion.language import _, all_of, ngettext
from companion.tables import messages


class NightUnderWay(Refusal):
    name: str


class NightOver(Refusal):
    pass


class NightMovedOn(Refusal):
    """The page was about another round."""


class TermsSettled(Refusal):
    pass


class OnAnotherPhone(Refusal):
    name: str


class PhoneSignedIn(Refusal):
    name: str


class ResultsMissing(Refusal):
    tables: tuple[str, ...]


class AlreadyBegun(Refusal):
    tables: tuple[str, ...]


class NotTwoSeats(Refusal):
    pass


def explain(refusal: Refusal) -> str:
    """Any refusal at all."""
    match refusal:
        case NightUnderWay(name):
            return _("{name} is still under way. End it first.", name=name)
        case NightOver():
            return _("This tournament is over.")
        case NightMovedOn():
            return _("The tournament has moved on since that page, so nothing was changed.")
        case TermsSettled():
            return _("Round 1 has been seated. Take it back to change the terms.")
        case OnAnotherPhone(name):
            return _(
                "{name} has signed in on another phone. If that is you, tell the host. "
                "If not, add a letter.",
                name=name,
            )
        case PhoneSignedIn(name):
            return _("This phone is signed in as {name}. The host can add others.", name=name)
        case ResultsMissing(tables):
            return _("No result yet from {tables}.", tables=all_of(tables))
        case AlreadyBegun(tables):
            return _("Play has begun at {tables}, so nothing was changed.", tables=all_of(tables))
        case NotTwoSeats():
            return _("Choose two people who have a seat in this round.")
        case CannotSeat(people) if people < 2:
            return _("A round needs at least two people.")
        case CannotSeat(people, seats):
            return ngettext(
                "{count} person cannot all play at tables of {seats}. Add one, or take one out.",
                "{count} people cannot all play at tables of {seats}. Add one, or take one out.",
                people,
                seats=seats,
            )
    return messages.explain(refusal)
