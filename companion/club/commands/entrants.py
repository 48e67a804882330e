"""People coming to a tournament night, and going. No round that is seated changes."""

from companion.club import refusals
from companion.club.commands.command import under_way
from companion.storage import nights, people
from companion.storage.database import Transaction
from companion.tables.commands.command import server_command
from companion.tables.commands.runner import NOTHING, Writes
from companion.tables.refusals import AlreadyHere
from companion.tables.store import Tables
from companion.tables.typed import Typed


@server_command
def sign_in(tables: Tables, uid: str, typed: Typed, phone: str | None) -> Writes[None]:
    """`phone` is None when the host adds someone.

    A phone stays one person's, so it learns of only one table's link in a round.
    """
    night = under_way(tables, uid)
    table_id, own = night.any_table.id, night.entrant_with(phone)
    taken = [each.person for each in night.present if each.phone or not phone]
    named = typed.who(people.offered(tables.db, table_id), taken)
    if own and not own.away:
        if own.person == named.person:
            return NOTHING
        raise refusals.PhoneSignedIn(own.name)
    if named.person in taken:
        raise refusals.OnAnotherPhone(named.name) if phone else AlreadyHere(named.name)

    def write(tx: Transaction) -> None:
        nights.sign_in(tx, people.welcome(tx, table_id, named.who), phone)

    return Writes(write)


@server_command
def set_away(tables: Tables, uid: str, person: int, away: bool) -> Writes[None]:
    if all(each.person != person for each in under_way(tables, uid).entrants):
        return NOTHING
    return Writes(lambda tx: nights.set_away(tx, person, away))
