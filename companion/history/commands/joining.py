"""Bringing a family's table into the club, with its people and its games."""

from collections.abc import Mapping

from companion.engine.names import clean_name
from companion.engine.setup import Who
from companion.formats.lineage import joined
from companion.history.commands.telling import tell_of_names
from companion.history.transfer.answers import NEW, Answers
from companion.history.transfer.exporting import history_text
from companion.history.transfer.judging import Decision, Verdict
from companion.history.transfer.planning import plan
from companion.history.transfer.reading import HistoryFile
from companion.storage import copies, deleted, lineages, people, reads
from companion.storage.copies import Held
from companion.storage.database import Database, Transaction
from companion.storage.requests import SERVER
from companion.storage.rows import TableRow
from companion.tables import refusals
from companion.tables.commands.command import command
from companion.tables.commands.runner import NOTHING, Writes
from companion.tables.store import Tables
from companion.tables.table import AnyTable
from companion.tables.taps import TapStamp


def _join_club(
    tables: Tables, table: AnyTable, tap: TapStamp, who: Mapping[int, Who]
) -> Writes[None]:
    """`who` has each of the table's people: the id that they have in the club, or a new name."""
    db, row = tables.db, table.row
    if row.club:
        return NOTHING
    own, club = reads.people(db, row.id), reads.club_people(db)
    if row.name:
        clean_name(row.name, (each.name for each in reads.club_tables(db)))
    members = {match for match in who.values() if isinstance(match, int)}
    if who.keys() != own.keys() or not members <= club.keys():
        raise refusals.PeopleChanged()
    names = {each: club[to] if isinstance(to, int) else to for each, to in who.items()}
    taken = [name for member, name in club.items() if member not in members]
    for name in names.values():
        taken.append(clean_name(name, taken))
    doubles = _doubles(db, row, who)

    def write(tx: Transaction) -> None:
        tell_of_names(tx, row.id, own, {id: new for id, new in names.items() if new != own[id]})
        people.join_club(tx, row.id, who)
        for kept, other in doubles:
            _keep_one(tx, kept, other)

    return Writes(write)


def _the_clubs(tables: Tables, _table_id: int) -> list[int]:
    club = reads.any_club_table(tables.db)
    rows = reads.tables_of_group(tables.db, club.id) if club else []
    return [SERVER, *(row.id for row in rows)]


join_club = command(_join_club, _the_clubs)


def _doubles(db: Database, row: TableRow, who: Mapping[int, Who]) -> list[tuple[Held, Held]]:
    """The games that both have, each with the newer copy first. An import's plan says which."""
    if not (club := reads.any_club_table(db)):
        return []
    said = {each.uids[0]: who[each.id] for each in copies.people(db, row.id)}
    answers = Answers({uid: str(to) if isinstance(to, int) else NEW for uid, to in said.items()})
    planned = plan(db, club, HistoryFile("".join(history_text(db, row))), answers)
    if planned.having(Verdict.FORKED):
        raise refusals.GameForked()
    own, doubles = {(each.uid, str(each.lineage)): each for each in copies.held(db, row.id)}, []
    for decision in planned.decisions:
        if decision.ours and (
            familys := own.get((decision.ours.uid, str(decision.theirs.lineage)))
        ):
            pair = decision.ours, familys
            doubles.append(pair if _is_behind(decision) else pair[::-1])
    return doubles


def _is_behind(familys: Decision) -> bool:
    if familys.verdict is Verdict.SAME:
        return familys.chosen
    if familys.verdict is Verdict.UNSEEN:
        return bool(familys.ours and not familys.ours.gone)
    return familys.verdict in (Verdict.OLDER, Verdict.STAYS_DELETED)


def _keep_one(tx: Transaction, kept: Held, other: Held) -> None:
    if kept.erased and not other.erased:
        kept, other = other, kept
        deleted.delete_game(tx, kept.id)
    if other.erased:
        copies.remove_erased(tx, other.id)
    else:
        deleted.make_version_of(tx, kept.id, other.id)
    if not kept.erased:
        lineages.set_for_game(tx, kept.id, joined(kept.lineage, other.lineage))
