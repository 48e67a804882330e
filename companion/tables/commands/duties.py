"""Changes to which phone enters for whom."""

from collections.abc import Callable
from datetime import UTC, datetime

from companion.engine.evenings import end_of_evening
from companion.engine.values import Value, replace
from companion.storage import evenings, phones
from companion.storage.database import Transaction
from companion.storage.phones import Duty, Phone
from companion.tables import refusals
from companion.tables.commands.appending import appending
from companion.tables.commands.command import game_command
from companion.tables.commands.runner import Writes
from companion.tables.entries import note_entry
from companion.tables.notes import DutyTaken
from companion.tables.store import Tables
from companion.tables.table import Table
from companion.tables.taps import TapStamp


class Claim(Value):
    """What a phone says of itself."""

    #: With none, it goes on as it is.
    duty: Duty | None = None
    #: Whose phone it is, or 0 for nobody's. With none, that stays as it is.
    person: int | None = None
    #: A player whom it takes over from their own phone.
    also_for: int | None = None


@game_command
def take_duty(tables: Tables, table: Table, tap: TapStamp, claim: Claim) -> Writes[None]:
    """It needs nothing from the phone that had the duty, whose battery may be flat."""
    if not tap.phone:
        raise refusals.UnknownPhone()
    was = table.arrangement.phone(tap.phone)
    person = was.person if claim.person is None else claim.person or None
    if any(each and each not in table.people for each in (person, claim.also_for)):
        raise refusals.PeopleChanged()
    phone = replace(was, person=person)
    if claim.duty:
        phone = _for_tonight(tables, table, phone, claim.duty)
    if phone.duty == Duty.OWN_CARDS and not person:
        phone = replace(phone, duty=Duty.WATCHES)
    name, also_for = (table.people.get(each or 0, "") for each in (person, claim.also_for))
    note = note_entry(table.next_version, DutyTaken(claim.duty, name, also_for), tap.id)
    changed = [phone, *table.arrangement.displaced_by(phone, claim.also_for)]
    return appending(table, table.log.then(note), lambda tx: phones.save(tx, table.row.id, changed))


def first_to_enter(
    tables: Tables, table: Table, tap: TapStamp
) -> Callable[[Transaction], None] | None:
    """Makes the tap's phone the scorekeeper, if the table has none."""
    if not (tap.phone and table.in_play) or table.viewer(tap.phone).duty:
        return None
    phone = _for_tonight(tables, table, table.arrangement.phone(tap.phone), Duty.KEEPS_SCORE)
    return lambda tx: phones.save(tx, table.row.id, [phone])


def _for_tonight(tables: Tables, table: Table, phone: Phone, duty: Duty) -> Phone:
    until = end_of_evening(datetime.now(UTC), evenings.zone(tables.db, table.row.id))
    return replace(phone, duty=duty, until=until)
