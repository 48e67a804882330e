"""Three copies of one history, each on a server of its own, changed and exchanged at random.

Beside each game it keeps the set of changes that each copy has been through. Those say, without
Companion's help, which copy is newer and when an import has to ask.
"""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from itertools import count, permutations

from companion.formats.origin import on_day
from companion.history import statistics
from companion.history.commands import deleting, past, people
from companion.history.transfer.answers import Answers
from companion.history.transfer.judging import Verdict
from companion.history.transfer.planning import plan
from companion.history.transfer.reading import HistoryFile
from companion.platform.network import Address
from companion.storage import copies, deleted, reads
from companion.storage.database import Database
from companion.tables.commands import games, moves
from companion.tables.entries import NewGame
from companion.tables.refusals import SatTogether
from companion.tables.store import Tables
from companion.tables.taps import TapStamp
from companion.web.app import create_app
from tests.support.play.games import game
from tests.support.routes.client import TableClient, confirmed, words
from tests.support.running.clock import set_clock
from tests.support.running.tables import games_of_group, new_table, table_row

#: Each goes by many names, which all begin with their letter.
REAL_PEOPLE = "ABCDE"
NOON = datetime(2026, 3, 14, 12, tzinfo=UTC)


@dataclass(frozen=True)
class Version:
    moves: tuple = ()
    note: str = ""
    evening: date | None = None
    deleted: bool = False
    changes: frozenset = field(default=frozenset(), compare=False)
    #: If it was changed elsewhere and then deleted: the changes that this version has had.
    own_changes: frozenset | None = field(default=None, compare=False)

    @property
    def seen(self):
        """Nothing else of a deleted game travels."""
        return None if self.deleted else self


class Copy:
    def __init__(self, folder, templates):
        self.folder, self.templates, self.versions = folder, templates, {}
        self.start(None)

    def start(self, token):
        self.tables = Tables(Database(self.folder))
        app = create_app(self.tables, Address())
        app.jinja_env.bytecode_cache = self.templates
        self.token = token or new_table(self.tables, game("guju-guju", "", "A B")).token
        self.client = TableClient(app.test_client(), f"/t/{self.token}")
        self.db = self.tables.db

    def do(self, command, *args, on=None):
        return command(self.tables, self.tables.open(self.token), TapStamp(game=on), *args)

    @property
    def people(self):
        return reads.people(self.db, 1)

    def id_of(self, uid):
        sql = "SELECT id FROM games WHERE uid = ? AND version_of IS NULL"
        return next((id for (id,) in self.db.read(sql, uid)), None)

    def stored(self):
        """By uid: what the export says of each game."""
        found = {}
        for part in HistoryFile(self.client.history).games:
            if part.part:
                record = part.part.read({"fruity": game("fruity").game})
                dated, lines = record.origin.date, tuple(record.position.lines)
                assert part.uid not in found
                found[part.uid] = Version(
                    lines, record.origin.note, dated.evening if dated.day_only else None
                )
        return found

    def as_people_see_it(self):
        uids = dict(self.db.read("SELECT id, uid FROM games"))
        played = games_of_group(self.db, 1)
        table = statistics.standings(played)
        lines = sorted((n.rank, n.name, n.plays, len(n.wins)) for n in table.lines) if table else []
        seats = {uids[each.id]: [player.name for player in each.players] for each in played}
        times = {uids[each.id]: f"{each.finished or each.started:%F %T}" for each in played}
        return self.stored(), seats, times, lines


class ThreeCopies:
    def __init__(self, folder, templates, monkeypatch, chance, wrong_merges):
        """With `wrong_merges`, people are merged who are not one, and may meet on another copy."""
        self.patch, self.chance, self.wrong_merges = monkeypatch, chance, wrong_merges
        self.times = (NOON + timedelta(minutes=n) for n in count())
        set_clock(self.patch, next(self.times))
        self.copies = [Copy(folder / str(n), templates) for n in range(3)]
        self.numbers, self.happened = count(1), Counter()
        #: The names that someone has been renamed from; unless a choice has brought one back.
        self.given_up = set()

    def close(self):
        for copy in self.copies:
            copy.tables.close()

    def step(self):
        set_clock(self.patch, next(self.times))
        changes = [self.play_on, self.correct, self.note, self.redate, self.delete, self.put_back]
        others = [self.rename, self.merge, self.erase, self.restart, self.finish_on_two]
        step = self.chance.choice([self.play] * 3 + changes + others + [self.carry] * 6)
        copy = self.chance.choice(self.copies)
        self.happened[step.__name__] += bool(step(copy))
        assert copy.stored() == {uid: v for uid, v in copy.versions.items() if not v.deleted}

    def _changed(self, copy, uid, **changes):
        was = copy.versions.get(uid, Version())
        copy.versions[uid] = replace(was, changes=was.changes | {next(self.numbers)}, **changes)
        return True

    def _some_game(self, copy, fits=lambda version: True, is_deleted=False):
        found = [
            (uid, copy.id_of(uid), version)
            for uid, version in copy.versions.items()
            if version.deleted == is_deleted and fits(version) and copy.id_of(uid)
        ]
        return self.chance.sample(found, min(1, len(found)))

    def play(self, copy):
        names = []
        for letter in self.chance.sample(REAL_PEOPLE, 3):
            known = [name for name in copy.people.values() if name[0] == letter]
            is_new = not known or self.chance.random() < 0.15
            names.append(f"{letter}{next(self.numbers)}" if is_new else self.chance.choice(known))
        copy.do(games.start, NewGame(game("fruity", "", names, "tracking=result")))
        lines = ("1 finish", "2 finish")[: self.chance.randint(1, 2)]
        for line in lines:
            copy.do(moves.enter, line)
        return self._changed(copy, copy.tables.open(copy.token).table.game.uid, moves=lines)

    def play_on(self, copy):
        for uid, id, version in self._some_game(copy, lambda version: len(version.moves) == 1):
            line = f"{self.chance.choice((2, 3))} finish"
            copy.do(moves.enter, line, on=id)
            return self._changed(copy, uid, moves=(*version.moves, line))
        return False

    def finish_on_two(self, copy):
        """A game is carried to another copy, and then the same last move is entered on both."""
        other = self.chance.choice([each for each in self.copies if each is not copy])
        for uid, _, version in self._some_game(copy, lambda version: len(version.moves) == 1):
            self.carry(other, copy)
            for each in (each for each in (copy, other) if each.versions[uid] == version):
                set_clock(self.patch, next(self.times))
                each.do(moves.enter, "2 finish", on=each.id_of(uid))
                self._changed(each, uid, moves=(*version.moves, "2 finish"))
            return True
        return False

    def correct(self, copy):
        """The other one came second."""
        for uid, id, version in self._some_game(copy, lambda version: len(version.moves) == 2):
            line = "3 finish" if version.moves[1] == "2 finish" else "2 finish"
            copy.do(moves.undo, on=id)
            copy.do(moves.enter, line, on=id)
            return self._changed(copy, uid, moves=(version.moves[0], line))
        return False

    def note(self, copy):
        for uid, id, _ in self._some_game(copy):
            copy.do(past.set_note, id, note := f"Note {next(self.numbers)}")
            return self._changed(copy, uid, note=note)
        return False

    def redate(self, copy):
        for uid, id, _ in self._some_game(copy):
            day = date(2020, 1, 1) + timedelta(next(self.numbers))
            copy.do(past.set_date, id, on_day(day))
            return self._changed(copy, uid, evening=day)
        return False

    def delete(self, copy):
        for uid, id, _ in self._some_game(copy):
            copy.do(deleting.delete_game, id)
            return self._changed(copy, uid, deleted=True)
        return False

    def put_back(self, copy):
        for uid, id, version in self._some_game(copy, is_deleted=True):
            copy.do(deleting.put_back_game, id)
            changes = version.own_changes or version.changes
            copy.versions[uid] = replace(version, changes=changes, own_changes=None)
            return self._changed(copy, uid, deleted=False)
        return False

    def erase(self, copy):
        ids = deleted.game_ids(copy.db, 1)
        copy.do(deleting.erase_games, ids)
        return ids

    def restart(self, copy):
        copy.tables.close()
        copy.start(copy.token)
        return True

    def rename(self, copy):
        person, old = self.chance.choice(sorted(copy.people.items()))
        copy.do(people.rename, person, f"{old[0]}{next(self.numbers)}")
        # Each copy began with an A and a B of its own.
        self.given_up |= {old} - {"A", "B"}
        return True

    def merge(self, copy):
        pairs = [
            (gone, kept)
            for (gone, one), (kept, other) in permutations(sorted(copy.people.items()), 2)
            if self.wrong_merges or one[0] == other[0]
        ]
        for gone, kept in self.chance.sample(pairs, min(1, len(pairs))):
            with suppress(SatTogether):
                copy.do(people.merge, gone, kept)
                return True
        return False

    def carry(self, target, source=None):
        """Whether it changed anything."""
        source = source or self.chance.choice([each for each in self.copies if each is not target])
        text, before = source.client.history, self._dump(target)
        choice = self.chance.choice(("ours", "theirs"))
        planned = plan(target.db, table_row(target.db, 1), HistoryFile(text), Answers())
        asked = {step.ours.uid for step in planned.having(Verdict.FORKED)}
        # Of two times, the earlier is chosen unasked, and that too is a change.
        chosen = asked | {step.ours.uid for step in planned.decisions if step.chosen}
        if planned.name_forks:
            self.given_up.clear()
        preview = target.client.preview(text)
        fields = re.findall(r'name="(version-\w+)"', preview.text)
        strangers = dict.fromkeys(re.findall(r'name="(who-\w+)"', preview.text), "new")
        answers = dict.fromkeys([*fields, "rest"], choice) | strangers
        assert "Imported" in words(confirmed(target.client.client, preview, **answers))
        forks = self._merge_versions(target, source, choice, asked)
        for uid in chosen:
            self._changed(target, uid)
        assert asked == forks or (self.wrong_merges and asked > forks)
        self.happened["forks"] += len(forks)
        self.happened["name forks"] += len(planned.name_forks)
        after = self._dump(target)
        again = target.client.client.post(f"{target.client.path}/history.txt", data=text)
        assert self.wrong_merges or (again.status_code == 200 and self._dump(target) == after)
        return after != before

    def _merge_versions(self, target, source, choice, asked):
        """Gives the true forks."""
        forks = set()
        for uid, theirs in source.versions.items():
            ours = target.versions.get(uid, replace(theirs, changes=frozenset()))
            both = ours.changes | theirs.changes
            if ours.changes != both != theirs.changes and ours.seen != theirs.seen:
                forks.add(uid)
            takes = choice == "theirs" if uid in asked else both != ours.changes
            # Where it is only deleted, what can be put back is still our own version.
            taken = replace(ours, deleted=True) if theirs.deleted else theirs
            now = replace(taken if takes else ours, changes=both)
            if theirs.deleted and now.deleted and len(both - ours.changes) > 1:
                now = replace(now, own_changes=ours.own_changes or ours.changes)
            target.versions[uid] = now
        return forks

    def _dump(self, copy):
        names = ("games", "seats", "people", "erased_games", "tables")
        return [copy.db.read(f"SELECT * FROM {name}") for name in names]

    def settle(self):
        """Everyone gives their file to everyone, until that changes nothing."""
        for _ in range(6):
            pairs = list(permutations(self.copies, 2))
            self.chance.shuffle(pairs)
            if not sum(self.carry(target, source) for target, source in pairs):
                break
        else:
            raise AssertionError("The copies never settle.")
        first, *others = (copy.as_people_see_it() for copy in self.copies)
        assert others == [first, first], [copies.people(each.db, 1) for each in self.copies]
        stored, seats, *_rest = first
        assert stored == {uid: v for uid, v in self.copies[0].versions.items() if not v.deleted}
        assert self.wrong_merges or not any(set(names) & self.given_up for names in seats.values())
