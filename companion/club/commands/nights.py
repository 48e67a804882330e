"""Beginning and ending a tournament night."""

from datetime import UTC, datetime

from companion.club.commands.command import club_command, under_way
from companion.club.night import latest_night, not_begun
from companion.club.refusals import NightOver, NightUnderWay
from companion.storage import nights, reads, writes
from companion.storage.database import Transaction
from companion.storage.nights import Terms
from companion.tables.commands.command import server_command
from companion.tables.commands.runner import Writes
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
def end(tables: Tables, uid: str) -> Writes[None]:
    """At any time. A game that is not finished counts for nothing, and can be finished later."""
    night = under_way(tables, uid)
    unplayed = [heat.game.id for heat in not_begun(tables, night)]
    heats = night.tournament.heats
    finished = [heat.game.id for heat in heats if heat.game.finished]
    # Otherwise `reopen` would find a round with some of its tables missing.
    dropped = unplayed if len(unplayed) == len(night.tournament.last_round) else []

    def write(tx: Transaction) -> None:
        writes.drop_games(tx, dropped)
        nights.clear_tables(tx, finished)
        nights.set_ended(tx, datetime.now(UTC))

    return Writes(write)


@server_command
def reopen(tables: Tables, uid: str) -> Writes[None]:
    if not (row := nights.latest(tables.db)) or row.uid != uid:
        raise NightOver()
    return Writes(lambda tx: nights.set_ended(tx, None))
