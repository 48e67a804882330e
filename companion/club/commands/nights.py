"""Beginning a tournament night, changing its terms, and ending it."""

from datetime import UTC, datetime

from companion.club.commands.command import club_command, under_way
from companion.club.night import in_use, latest_night, not_begun
from companion.club.refusals import NightOver, NightUnderWay, TermsSettled
from companion.storage import nights, reads, writes
from companion.storage.database import Transaction
from companion.storage.nights import Terms
from companion.tables.commands.command import server_command
from companion.tables.commands.runner import Writes
from companion.tables.entries import entry
from companion.tables.log import RESUME
from companion.tables.messages import table_called
from companion.tables.store import Tables


@server_command
def begin(tables: Tables, terms: Terms) -> Writes[None]:
    if (before := latest_night(tables.db)) and not before.row.ended:
        raise NightUnderWay(before.row.terms.name)
    club, name = reads.club_tables(tables.db), table_called(1)

    def write(tx: Transaction) -> None:
        # People sign in to the club, and its first table founds it.
        nights.begin(tx, club[0].id if club else writes.add_table(tx, name=name, club=True), terms)

    return Writes(write)


@club_command
def change_terms(tables: Tables, uid: str, terms: Terms) -> Writes[None]:
    """The code and those who have signed in stay."""
    if not under_way(tables, uid).terms_are_open:
        raise TermsSettled()
    return Writes(lambda tx: nights.set_terms(tx, terms))


@club_command
def end(tables: Tables, uid: str) -> Writes[None]:
    """At any time. Its games leave the tables, so only the host can still change or resume one."""
    night = under_way(tables, uid)
    unplayed = [heat.game.id for heat in not_begun(tables, night)]
    # Otherwise `reopen` would find a round with some of its tables missing.
    dropped = unplayed if len(unplayed) == len(night.tournament.last_round) else []

    def write(tx: Transaction) -> None:
        nights.clear_tables(tx, (heat.game.id for heat in night.tournament.heats))
        writes.drop_games(tx, dropped)
        nights.set_ended(tx, datetime.now(UTC))

    return Writes(write)


@club_command
def reopen(tables: Tables, uid: str) -> Writes[None]:
    """Each unfinished game goes back on its table, unless people are playing there."""
    if not (night := latest_night(tables.db)) or night.row.uid != uid:
        raise NightOver()
    games = {heat.game.table: heat.game.id for heat in night.unfinished}
    free = [each for each in games if not in_use(tables.db, night.tables[each])]
    versions = {each: reads.present(tables.db, each)[1] for each in free}

    def write(tx: Transaction) -> None:
        nights.set_ended(tx, None)
        for table_id, version in versions.items():
            writes.append(tx, table_id, games[table_id], [entry(version + 1, RESUME)])
            writes.put_in_play(tx, table_id, games[table_id])

    return Writes(write)
