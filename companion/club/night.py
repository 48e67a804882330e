"""The club's latest tournament night: who has come, and how far it has got."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property

from companion.club.tournament import Heat, Tournament, heats_of
from companion.engine.results import PAUSE
from companion.games import GAMES
from companion.storage import nights, reads
from companion.storage.database import Database
from companion.storage.nights import Entrant, NightRow
from companion.storage.rows import TableRow
from companion.tables.store import Tables
from companion.tables.table import Table


@dataclass(frozen=True)
class Night:
    row: NightRow
    entrants: tuple[Entrant, ...]
    tournament: Tournament
    #: The club's, by id. A night always has at least one.
    tables: Mapping[int, TableRow]

    @property
    def any_table(self) -> TableRow:
        """For what all the club's tables share."""
        return next(iter(self.tables.values()))

    @property
    def tokens(self) -> dict[int, str]:
        return {row.id: row.token for row in self.tables.values()}

    @property
    def present(self) -> list[Entrant]:
        return [each for each in self.entrants if not each.away]

    @cached_property
    def with_phones(self) -> set[int]:
        """Those present who signed in on their own."""
        return {each.person for each in self.present if each.phone}

    @property
    def round(self) -> int:
        """The last to be seated, or 0."""
        return len(self.tournament.rounds)

    @property
    def unfinished(self) -> list[Heat]:
        """What the next round waits for. Nobody can finish a game at a deleted table."""
        heats = self.tournament.heats
        return [each for each in heats if not each.game.finished and each.game.table in self.tables]

    @cached_property
    def at_tables(self) -> list[Heat]:
        """The last round's games, but for those whose table has been deleted."""
        return [each for each in self.tournament.last_round if each.game.table in self.tables]

    @property
    def unseated(self) -> list[Entrant]:
        """Those who came after the round that is on was seated."""
        seated = {person for heat in self.tournament.last_round for person in heat.people}
        is_on = self.round and not self.row.ended
        return [each for each in self.present if each.person not in seated] if is_on else []

    @property
    def has_more_rounds(self) -> bool:
        return not (self.row.ended or self.all_seated)

    @property
    def terms_are_open(self) -> bool:
        return not (self.row.ended or self.round)

    @property
    def all_seated(self) -> bool:
        return self.round >= self.row.terms.rounds

    @property
    def final_is_next(self) -> bool:
        return self.row.terms.final and 0 < self.round == self.row.terms.rounds - 1

    @property
    def long_over(self) -> bool:
        return self.row.ended is not None and datetime.now(UTC) - self.row.ended > PAUSE

    def entrant_with(self, phone: str | None) -> Entrant | None:
        return next((each for each in self.entrants if phone and each.phone == phone), None)

    def heat_of(self, entrant: Entrant | None) -> Heat | None:
        """Their game in the round that is on."""
        if not entrant or self.row.ended:
            return None
        return next((each for each in self.at_tables if entrant.person in each.people), None)

    def link_to(self, heat: Heat) -> str | None:
        """Its table's token, unless that has been replaced to shut someone out."""
        token = self.tables[heat.game.table].token
        return token if token in self.row.links else None


def latest_night(db: Database) -> Night | None:
    row, tables = nights.latest(db), reads.club_tables(db)
    if not (row and tables):
        return None
    heats = heats_of(db, tables[0].id, row.uid)
    tournament = Tournament(row.uid, row.terms.name, GAMES[row.terms.kind], heats)
    return Night(row, nights.entrants(db), tournament, {each.id: each for each in tables})


def not_begun(tables: Tables, night: Night) -> list[Heat]:
    """The last round's games that have no move in them, or none that was not undone."""

    def is_untouched(heat: Heat) -> bool:
        if heat.game.finished:
            return False
        row = night.tables.get(heat.game.table, night.any_table)
        live = tables.live.held(row.id)
        table = tables.look_at(live.table if live else tables.load(row), heat.game.id)
        return isinstance(table, Table) and not table.position.length

    return list(filter(is_untouched, night.tournament.last_round))


def in_use(db: Database, row: TableRow) -> bool:
    """People are in the middle of a game there."""
    summary = reads.summary(db, row)
    if summary.finished or not summary.last_entry:
        return False
    return datetime.now(UTC) - summary.last_entry < PAUSE
