"""All tables at a glance, for the host and for the room's screen."""

import time
from collections.abc import Iterator, Mapping
from datetime import UTC, date, datetime

from companion.club.night import Night, latest_night
from companion.club.tournament import Heat
from companion.engine.evenings import evening_of
from companion.engine.values import Value, replace
from companion.history.statistics import Standings, standings
from companion.platform.runtime import runtime
from companion.storage import evenings, people, reads, results
from companion.storage.rows import TableRow
from companion.tables.pacing import paced
from companion.tables.store import Tables
from companion.tables.table import AnyTable, Table

#: However many screens ask, the room is looked over no more often than this.
FRESH_SECONDS = 0.5
# A tap waits for at most this long a stretch of the work.
_STRETCH_SECONDS = 0.001


class RoomPlayer(Value):
    name: str
    total: int | None
    winner: bool
    up: bool
    #: Once the game is over.
    rank: int | None


class Glance(Value):
    """It holds no link."""

    number: int
    name: str
    #: Empty while the table has no game that can be shown.
    kind: str = ""
    begun: bool = False
    finished: bool = False
    round: int | None = None
    seats: tuple[RoomPlayer, ...] = ()
    #: Ids, and each one's own colour, in seat order.
    people: tuple[int, ...] = ()
    colours: tuple[int, ...] = ()
    game_id: int = 0
    #: When it was last played, if that was not tonight.
    evening: date | None = None

    @property
    def listed(self) -> list[tuple[int, RoomPlayer]]:
        """Each player with their seat: as they sit, or best first once the game is over."""
        return sorted(enumerate(self.seats), key=lambda pair: pair[1].rank or len(self.seats) + 1)


class Scene(Value):
    """What the room's screen shows: the club, or until there is one, today's tables."""

    version: int = 0
    tables: tuple[Glance, ...] = ()
    standings: Standings | None = None
    #: Of the people in the standings.
    colours: Mapping[int, int] = {}
    #: While it has the room. The tables are then its round's, and it has standings of its own.
    night: Night | None = None


class Overview(Value, eq=False):
    #: Those that were played at this evening come first.
    club: tuple[tuple[TableRow, Glance], ...] = ()
    others: tuple[tuple[TableRow, Glance], ...] = ()
    scene: Scene = Scene()
    night: Night | None = None
    #: Unlike the scene's, it does not rise with each tap at a table.
    night_version: int = 0


class Room:
    def __init__(self, tables: Tables) -> None:
        self._tables, self._looking = tables, runtime.lock()
        self._glances: dict[tuple[TableRow, int], Glance] = {}
        self._latest, self._at = Overview(), -float("inf")

    def overview(self, fresh: bool = False) -> Overview:
        with self._looking:
            if fresh or time.monotonic() - self._at > FRESH_SECONDS:
                self._latest, self._at = self._look(), time.monotonic()
        return self._latest

    def watch(self, key: str, heartbeat: float, lifetime: float) -> Iterator[Scene | None]:
        """As `Live.watch`, for as long as that is the room's key."""
        sent, sent_at = None, time.monotonic()
        end = sent_at + lifetime
        while time.monotonic() < end and self._tables.keys().room == key:
            scene = self.overview().scene
            if scene is not sent or time.monotonic() - sent_at >= heartbeat:
                yield None if scene is sent else scene
                sent, sent_at = scene, time.monotonic()
            runtime.pause(FRESH_SECONDS)

    def _look(self) -> Overview:
        db, now = self._tables.db, datetime.now(UTC)
        glances, kept, self._glances = dict[TableRow, Glance](), self._glances, {}
        tonight: dict[int, date] = {}
        active: dict[TableRow, datetime] = {}
        for row, version, last_entry in paced(reads.versions(db), _STRETCH_SECONDS):
            if live := self._tables.live.held(row.id):
                glances[row] = _glance(live.table)
            else:
                # Loading it afresh each time would replay every table's game.
                glances[row] = kept.get((row, version)) or _glance(self._tables.load(row))
                self._glances[row, version] = glances[row]
            zone = evenings.zone(db, row.id)
            tonight[row.id] = evening_of(now, zone)
            if last_entry and (evening := evening_of(last_entry, zone)) != tonight[row.id]:
                glances[row] = replace(glances[row], evening=evening)
            elif last_entry:
                active[row] = last_entry
        listed = sorted(glances.items(), key=lambda pair: pair[0] not in active)
        club, night = tuple(pair for pair in listed if pair[0].club), self._night()
        played = {glances[row].game_id: at for row, at in active.items() if row.club}
        if night and _has_the_room(night, played):
            scene = self._night_scene(night, {glance.game_id: glance for _, glance in club})
        else:
            shown = [row for row in glances if (row.club if club else row in active)]
            scene = self._usual_scene(
                # Last week's result is no news: that table is free.
                tuple(glances[row] if row in active else Glance(row.id, row.name) for row in shown),
                {row.id: tonight[row.id] for row in shown},
            )
        others = tuple(pair for pair in listed if not pair[0].club)
        scene, before = self._versioned(scene), self._latest
        night_version = before.night_version + (night is not before.night)
        return Overview(club, others, scene, night, night_version)

    def _night(self) -> Night | None:
        """The very same one as before if it is equal, as that has its standings worked out."""
        night = latest_night(self._tables.db)
        return self._latest.night if night == self._latest.night else night

    def _usual_scene(self, tables: tuple[Glance, ...], tonight: Mapping[int, date]) -> Scene:
        db = self._tables.db
        so_far = standings(list(paced(results.of_evening(db, tonight), _STRETCH_SECONDS)))
        colours = people.colours(db, (line.person for line in so_far.lines)) if so_far else {}
        return Scene(0, tables, so_far, colours)

    def _night_scene(self, night: Night, glances: Mapping[int, Glance]) -> Scene:
        """`glances` go by game."""
        everyone = {each.person for each in night.entrants}
        everyone |= {person for heat in night.tournament.heats for person in heat.people}
        colours = people.colours(self._tables.db, everyone)
        cards = (
            glances.get(each.game.id) or _glance_at_result(each, colours)
            for each in night.at_tables
        )
        return Scene(0, tuple(cards), None, colours, night)

    def _versioned(self, scene: Scene) -> Scene:
        """The very same one as before, unless something in it has changed."""
        before = self._latest.scene
        if replace(scene, version=before.version) == before:
            return before
        return replace(scene, version=before.version + 1)


def _has_the_room(night: Night, last_entries: Mapping[int, datetime]) -> bool:
    """Its podium stays up until the club plays something else. `last_entries` go by game."""
    if not (ended := night.row.ended):
        return True
    own = {heat.game.id for heat in night.tournament.heats}
    played_on = any(at > ended for game, at in last_entries.items() if game not in own)
    return night.tournament.has_results and not (played_on or night.long_over)


def _glance(table: AnyTable) -> Glance:
    if not isinstance(table, Table):
        return Glance(table.row.id, table.row.name)
    game, state, outcome = table.position.game, table.position.state, table.position.outcome
    up = () if outcome.finished else tuple(game.rules.up(state))
    return Glance(
        table.row.id,
        table.row.name,
        game.id,
        bool(table.position.length),
        outcome.finished,
        game.round(state) if game.round else None,
        tuple(
            RoomPlayer(
                each.name,
                each.total,
                each.winner,
                up == (seat,),
                each.rank if outcome.finished else None,
            )
            for seat, each in enumerate(outcome.players)
        ),
        table.game.people,
        table.game.colours,
        table.game.id,
    )


def _glance_at_result(heat: Heat, colours: Mapping[int, int]) -> Glance:
    """For a tournament's game that is no longer on its table."""
    game = heat.game
    seats = (
        RoomPlayer(each.name, each.total, each.rank == 1, False, each.rank)
        if game.finished
        else RoomPlayer(each.name, None, False, False, None)
        for each in game.players
    )
    return Glance(
        game.table,
        heat.table_name,
        game.kind,
        begun=True,
        finished=bool(game.finished),
        seats=tuple(seats),
        people=tuple(heat.people),
        colours=tuple(colours.get(person, 0) for person in heat.people),
        game_id=game.id,
    )
