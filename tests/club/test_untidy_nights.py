"""Whole nights at random, with arrivals, departures, swaps, corrections and kills.

Three nights, or as many as NIGHTS says. The standings are reckoned here from the scores alone.
"""

import os
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import count
from math import ceil
from random import Random

import pytest

from companion.club.commands import entrants, nights, rounds
from companion.club.night import latest_night
from companion.storage.database import Database, StorageError
from companion.storage.nights import Terms
from companion.tables.commands import moves
from companion.tables.store import Tables
from companion.tables.taps import TapStamp
from companion.tables.typed import Typed
from tests.support.running.scheduling import THOROUGH

NIGHTS = int(os.environ.get("NIGHTS", "12" if THOROUGH else "3"))


class Killed(StorageError):
    pass


class Evening:
    def __init__(self, folder, seed):
        self.folder, self.dice, self.forms = folder, Random(seed), map(str, count())
        self.tables = Tables(Database(folder))
        self.seats, self.final = self.dice.randint(3, 5), self.dice.random() < 0.5
        self.rounds = self.dice.randint(2, 4)
        self.names, self.present = (f"P{number}" for number in count()), set()
        #: For each round, each table's game with its players' scores by name.
        self.scores = []
        terms = Terms(
            "Cup", "furruits", {"tracking": "scores"}, self.rounds, self.seats, self.final
        )
        self.send(nights.begin, terms)

    @property
    def night(self):
        return latest_night(self.tables.db)

    def send(self, command, *arguments):
        """A kill may come before the commit or after it. The form is then sent again."""
        form = next(self.forms)
        if self.dice.random() < 0.15:
            before, too_early = self.night, self.dice.random() < 0.5
            if too_early:
                commit = self.tables.commit
                self.tables.commit = lambda write: commit(lambda tx: die_after(write, tx))
            with suppress(Killed):
                command(self.tables, form, *arguments)
            self.tables.close()
            self.tables = Tables(Database(self.folder))
            assert not too_early or self.night == before
        command(self.tables, form, *arguments)

    def arrive(self):
        self.present.add(name := next(self.names))
        self.send(entrants.sign_in, self.night.row.uid, Typed(name, someone_new=True), None)

    def come_and_go(self):
        for each in self.night.entrants:
            if self.dice.random() < 0.1 and (each.away or len(self.present) > 3):
                self.present ^= {each.name}
                self.send(entrants.set_away, self.night.row.uid, each.person, not each.away)
        for _ in range(min(self.dice.randint(0, 3), 60 - len(self.present))):
            self.arrive()

    def seat(self, number):
        uid = self.night.row.uid
        self.send(rounds.seat, uid, number)
        if self.dice.random() < 0.3:
            self.send(rounds.take_back, uid, number)
            self.come_and_go()
            self.send(rounds.seat, uid, number)
        if self.is_final(number):
            self.check_finalists()
        elif self.dice.random() < 0.5:
            seated = [each.person for each in self.night.present]
            self.send(rounds.swap, uid, number, self.dice.sample(seated, 2))

    def is_final(self, number):
        return self.final and number == self.rounds

    def parties(self):
        return [[p.name for p in heat.game.players] for heat in self.night.tournament.last_round]

    def check_seating(self):
        parties = self.parties()
        assert Counter(name for party in parties for name in party) == Counter(self.present)
        assert len(parties) == ceil(len(self.present) / self.seats)
        assert max(map(len, parties)) - min(map(len, parties)) <= 1

    def check_finalists(self):
        merits, leaders = self.reckoned(), set(self.parties()[0])
        worst = min(merits.get(name, (-1, 0)) for name in leaders)
        assert all(merits.get(name, (-1, 0)) <= worst for name in self.present - leaders)

    def enter(self, game, move):
        live = self.tables.open(self.night.tokens[game.table])
        moves.enter(self.tables, live, TapStamp(game=game.id), move)

    def play(self):
        self.scores.append([])
        for heat in self.night.tournament.last_round:
            scores = {each.name: self.dice.choice([0, 10, 20, 30]) for each in heat.game.players}
            for seat, score in enumerate(scores.values(), 1):
                for part, coins in enumerate([score, 1, 0], 1):
                    self.enter(heat.game, f"{seat} score {part} {coins}")
            self.scores[-1].append((heat.game, {name: n + 1 for name, n in scores.items()}))

    def correct(self):
        game, scores = self.dice.choice(self.dice.choice(self.scores))
        seat, name = self.dice.choice(list(enumerate(scores, 1)))
        scores[name] = (scores[name] + 9) % 40 + 1
        self.enter(game, f"{seat} fix score 1 {scores[name] - 1}")

    def reckoned(self):
        """Each name's points and total score."""
        points, totals = Counter(), Counter()
        for _game, scores in (table for one in self.scores for table in one):
            for name, own in scores.items():
                others = [score for other, score in scores.items() if other != name]
                halves = sum((own > score) + (own >= score) for score in others)
                points[name] += Fraction(6 * halves, len(others))
                totals[name] += own
        return {name: (points[name], totals[name]) for name in totals}

    def check_standings(self):
        merits = self.reckoned()
        in_final = self.scores[-1][0][1] if self.is_final(len(self.scores)) else {}
        order = {name: (in_final.get(name, -1), merits[name]) for name in merits}
        expected = {
            name: (1 + sum(other > order[name] for other in order.values()), *merits[name])
            for name in merits
        }
        places = self.night.tournament.places
        assert {each.name: (each.rank, each.points, each.score) for each in places} == expected


def die_after(write, tx):
    write(tx)
    raise Killed()


@pytest.mark.parametrize("seed", range(NIGHTS))
def test_everyone_is_seated_once_a_round_and_the_standings_are_true(tmp_path, seed):
    evening = Evening(tmp_path, seed)
    for _ in range((3, 60)[seed] if seed < 2 else evening.dice.randint(3, 60)):
        evening.arrive()
    for number in range(1, evening.rounds + 1):
        evening.seat(number)
        evening.check_seating()
        evening.come_and_go()
        evening.play()
        evening.correct()
        evening.check_standings()
    evening.send(nights.end, evening.night.row.uid)
    evening.correct()
    evening.check_standings()
    evening.tables.close()
