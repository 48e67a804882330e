"""Weeks of play at a club and in two families, at random, beside a plain model of the history."""

import re
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from itertools import count, groupby
from zoneinfo import ZoneInfo

from companion.formats.record import write_record
from companion.history import statistics
from companion.history.commands import people
from companion.storage import reads
from companion.tables.commands import games
from companion.tables.entries import NewGame
from companion.tables.refusals import SatTogether
from companion.tables.taps import TapStamp
from tests.support.play.games import game, sample
from tests.support.routes.client import TableClient, confirmed, imported, words
from tests.support.running.clock import set_clock
from tests.support.running.tables import games_of_group, new_table

# From UTC−10 to UTC+13, with half hours and summer times.
ZONES = (
    *("Pacific/Honolulu", "America/Los_Angeles", "America/St_Johns", "UTC", "Europe/Berlin"),
    *("Asia/Kathmandu", "Australia/Adelaide", "Pacific/Auckland", "Pacific/Tongatapu"),
)
NAMES = ("Ana", "Ben", "Sam", "O'Neil", "李", "Zoë", "Note", "Di, Jr")
SAMPLES = ("furruits-two-players", "fruity-baskets", "guju-guju-advanced")


@dataclass
class Played:
    evening: date
    #: Each player's present name and rank, in seat order.
    ranks: dict


@dataclass
class Place:
    client: TableClient
    row: object
    zone: str
    #: Its group's games, by uid.
    history: dict = field(repr=False)


class Season:
    def __init__(self, tables, client, monkeypatch, chance):
        self.tables, self.client, self.patch, self.chance = tables, client, monkeypatch, chance
        self.now = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(hours=chance.randrange(8760))
        # Only the host renames a club's people, or dates its games.
        self.client.get(f"/host/{self.tables.keys().host}")
        self.happened, self.numbers, club = Counter(), count(), {}
        self.wait()
        self.places = [self._place(history, history is club) for history in (club, club, {}, {})]

    def _place(self, history, club):
        zone = self.chance.choice(ZONES)
        row = new_table(self.tables, game("guju-guju"), zone=ZoneInfo(zone), club=club)
        return Place(TableClient(self.client, f"/t/{row.token}"), row, zone, history)

    def step(self):
        steps = [self.rename, self.merge, self.correct, self.redate, self.type_in, self.carry]
        step = self.chance.choice([self.play] * 4 + steps)
        self.happened[step.__name__] += bool(step(self.chance.choice(self.places)))
        self.wait()
        for place in self.places:
            assert self._stored(place.row) == place.history

    def wait(self):
        self.now += timedelta(minutes=self.chance.choice((0, 1, 40, 200, 700, 9000)))
        set_clock(self.patch, self.now)

    def play(self, place):
        position = self._finished_game()
        new = NewGame(position.before, position.setup.players)
        games.start(self.tables, self._live(place), TapStamp(), new)
        self.wait()
        place.client.play(position.line)
        uid = self._live(place).table.game.uid
        place.history[uid] = Played(self._evening(place, self.now), _ranks(position))
        return True

    def rename(self, place):
        person, old = self.chance.choice(list(self._people(place).items()))
        new = self.chance.choice(NAMES)
        new += f" {next(self.numbers)}" if new in self._people(place).values() else ""
        assert place.client.submit(f"/people/{person}/name", name=new).status_code == 303
        return _call(place.history, old, new)

    def merge(self, place):
        known = self._people(place)
        if len(known) < 3:
            return False
        gone, kept = self.chance.sample(sorted(known), 2)
        try:
            people.merge(self.tables, self._live(place), TapStamp(), gone, kept)
        except SatTogether:
            return False
        return _call(place.history, known[gone], known[kept])

    def correct(self, place):
        """Someone else went out."""
        for game_id, uid in self._own_game(place, "kind = 'guju-guju' AND options LIKE '%basic%'"):
            in_play = self._live(place).table.game_id == game_id
            path = place.client.path + ("" if in_play else f"/games/{game_id}/correct")
            past, ranks = TableClient(self.client, path), place.history[uid].ranks
            assert past.post("undo").status_code == 200
            self.wait()
            winner = self.chance.randrange(len(ranks))
            past.play(f"out {winner + 1}")
            ranks.update({name: 1 if seat == winner else 2 for seat, name in enumerate(ranks)})
            return True
        return False

    def redate(self, place):
        for game_id, uid in self._own_game(place):
            day = self._evening(place, self.now) + timedelta(self.chance.randint(-8, 2))
            future = day > self._evening(place, self.now) and day != place.history[uid].evening
            reply = place.client.submit(f"/games/{game_id}/date", date=str(day))
            assert reply.status_code == (422 if future else 303)
            place.history[uid].evening = place.history[uid].evening if future else day
            return not future
        return False

    def type_in(self, place):
        """A record with a date, perhaps some hours ahead, and no id. It is sent twice."""
        position, number = self._finished_game(), next(self.numbers)
        at = self.now + timedelta(hours=self.chance.randint(-300, 12))
        at, bare = at + timedelta(seconds=number % 60), self.chance.random() < 0.5
        text = f"date: {at.date() if bare else at.isoformat()}\n{write_record(position)}"
        added = ["1 new game" in words(self._bring_in(place, text)) for _ in range(2)]
        new = self._stored(place.row).keys() - place.history.keys()
        # By chance, the very same game may have been typed in before.
        assert (added, len(new)) == ([True, False], 1) or (bare and added == [False, False])
        for uid in new:
            place.history[uid] = Played(
                at.date() if bare else self._evening(place, at), _ranks(position)
            )
        return bool(new)

    def carry(self, place):
        """The games that it lacks, from any table, as a release exported them."""
        source, before = self.chance.choice(self.places), place.client.export
        new = source.history.keys() - place.history.keys()
        if not new:
            return False
        records = re.split("(?m)^(?=game:)", re.sub("(?m)^#.*", "", source.client.history))
        text = "".join(each for each in records if any(f"id: {uid}\n" in each for uid in new))
        reply = self.client.post(f"{place.client.path}/history.txt", data=text)
        assert reply.json["added"] == len(new) and place.client.export == before
        for uid in new:
            place.history[uid] = Played(
                source.history[uid].evening, dict(source.history[uid].ranks)
            )
        return bool(new)

    def check_each_history_elsewhere(self):
        for place in filter(lambda place: place.history, self.places[1:]):
            text = place.client.get("/history.txt").text
            self.client.set_cookie("zone", self.chance.choice(ZONES))
            path = imported(self.client, text=text).path
            copy = reads.table_by_token(self.tables.db, path.removeprefix("/t/"))
            assert self._stored(copy) == place.history
            assert self._statistics(copy) == self._statistics(place.row)
            self.happened["games compared"] += len(place.history)

    def _bring_in(self, place, text):
        """A name is the person who has that very name, and else someone new."""
        preview = place.client.preview(text)
        unlike = r'<select id="([^"]+)"(?:(?!</select>).)*?Someone new'
        answers = dict.fromkeys(re.findall(unlike, preview.text, re.DOTALL), "new")
        return confirmed(self.client, preview, members="", **answers)

    def _finished_game(self):
        chance = self.chance
        names = chance.sample(NAMES, chance.randint(2, 4))
        seats = range(1, len(names) + 1)
        match chance.randrange(7):
            case 0:
                return sample(chance.choice(SAMPLES))
            case 1 | 2:
                scores = (f"{s} score {r} {chance.randrange(4)}" for r in (1, 2, 3) for s in seats)
                return game("furruits", ";".join(scores), names, "tracking=scores")
            case 3:
                return game("fruity", "abandon", names)
        return game("guju-guju", f"out {chance.choice(seats)}", names)

    def _evening(self, place, moment):
        local = moment.astimezone(ZoneInfo(place.zone))
        return local.date() - timedelta(days=local.hour < 6)

    def _live(self, place):
        return self.tables.open(place.row.token)

    def _people(self, place):
        return reads.people(self.tables.db, place.row.id)

    def _own_game(self, place, where="1"):
        """One at random, or none."""
        sql = f"SELECT id, uid FROM games WHERE table_id = ? AND finished NOT NULL AND {where}"
        found = self.tables.db.read(f"{sql} ORDER BY id", place.row.id)
        return self.chance.sample(found, min(1, len(found)))

    def _stored(self, row):
        uids = dict(self.tables.db.read("SELECT id, uid FROM games"))
        found = games_of_group(self.tables.db, row.id)
        stored = {
            uids[each.id]: Played(each.evening, {p.name: p.rank for p in each.players})
            for each in found
        }
        assert len(stored) == len(found)
        return stored

    def _statistics(self, row):
        """All that the history page works out, in its order, but for people's ids."""
        found = games_of_group(self.tables.db, row.id)
        evenings = [
            statistics.standings(list(games)) for _, games in groupby(found, lambda g: g.evening)
        ]
        everyone = statistics.standings(found)
        records = (
            [statistics.record_of(line.person, found) for line in everyone.lines]
            if everyone
            else []
        )
        return _without_ids([[each for each in evenings if each], everyone, records])


def _ranks(position):
    return {each.name: each.rank for each in position.by_person}


def _call(history, old, new):
    named = [played for played in history.values() if old in played.ranks]
    for played in named:
        played.ranks = {new if name == old else name: rank for name, rank in played.ranks.items()}
    return bool(named)


def _without_ids(value):
    if hasattr(value, "rules"):
        return value.id
    if hasattr(value, "__dataclass_fields__"):
        value = {name: each for name, each in vars(value).items() if name != "person"}
    if isinstance(value, dict):
        return {key: _without_ids(each) for key, each in value.items()}
    return list(map(_without_ids, value)) if isinstance(value, list | tuple) else value
