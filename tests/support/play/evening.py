"""An untidy evening at one table, played at random. Each step checks what it must leave true."""

from collections import Counter
from contextlib import suppress
from itertools import count, islice

from companion.engine.edits import Edit, NewSetup, Splice
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.seats import End
from companion.engine.setup import Choice, Setup
from companion.formats.record import write_record
from companion.tables.commands import arrivals, games, moves
from companion.tables.entries import NewGame
from companion.tables.loading import load_game
from companion.tables.messages import explain
from companion.tables.taps import TapStamp
from companion.tables.typed import Typed
from tests.support.play.games import by_name, read_record
from tests.support.running.tables import games_of_group, new_table

PEOPLE = ("Ana", "Ben", "Cy", "Di", "Eve", "Flo", "O'Neil", "李", "Zoë")
CANDIDATES_TRIED = 60


class Evening:
    def __init__(self, tables, game, mode, chance):
        self.tables, self.game, self.chance, self.taps = tables, game, chance, count()
        self.happened = Counter()
        self.live = tables.open(new_table(tables, NewGame(self._start(mode), match=2)).token)
        #: Who has come and not gone; the ranks of each game with a result; wins in this match.
        self.here, self.ranks, self.wins = set(self.position.lineup), {}, Counter()

    def _start(self, mode):
        while True:
            players = PEOPLE[: self.chance.choice(self.game.rules.seats)]
            options = mode | dict(self._rule() for _ in range(4))
            with suppress(Refusal):
                return Position.begin(self.game, Setup(players, options, self.game.rules.latest))

    @property
    def table(self):
        return self.live.table

    @property
    def position(self):
        return self.table.position

    def step(self, calm):
        """Play is `calm` times as likely as all that interrupts it."""
        people = {self.arrive: 4, self.go: 1, self.undo: 2, self.change_all_along: 1}
        if self.position.outcome.finished:
            steps = people | {self.rematch: 8}
        else:
            steps = people | {self.leave: 3, self.change: 4, self.switch_mode: 1, self.end: 1}
            steps[self.play] = calm * sum(steps.values())
        [step] = self.chance.choices(list(steps), steps.values())
        before = self.table
        try:
            step()
        except Refusal as refusal:
            assert explain(refusal) and self.table is before
        self.happened[step.__name__] += self.table is not before
        assert set(self.table.names(self.table.expected)) == self.here
        assert len(self.position.lineup) <= self.game.rules.seats[-1]
        if self.position.outcome.finished:
            check_earned(self.position)

    def _do(self, command, *args):
        seen, mark = self.table.version, self.table.log.entry.mark
        stamp = TapStamp(str(next(self.taps)), seen, mark, on_a_board=True)
        command(self.tables, self.live, stamp, *args)

    def _enter(self, line):
        self._do(moves.enter, line)
        for each in self.table.waiting:
            seat = self.position.seat_of(each.person)
            assert each.next_game or not self.position.can_seat(seat)
        if self.table.log.cause is not self.table.log:
            self.happened["let in"] += 1
            check_scores_kept(self.table.log.cause.position, self.position)

    def play(self):
        rules, state = self.game.rules, self.position.state
        for kind in self.chance.sample(list(rules.candidates), len(rules.candidates)):
            stride = self.chance.choice((1, 1, 1, 101))
            some = list(islice(rules.candidates[kind](state), 0, CANDIDATES_TRIED * stride, stride))
            self.chance.shuffle(some)
            # Or no basket would ever fill.
            skipped = kind.__name__ == "Unlay" and self.chance.random() < 0.9
            if not skipped and (move := next(filter(self.position.allows, some), None)):
                return self._enter(self.game.notation.write(move))
        if move := next(rules.legal_moves(state), None):
            return self._enter(self.game.notation.write(move))
        # Only corrections are left, as when hands are confirmed after quick mode.
        return self._enter(self.chance.choice(("track quick", "end")))

    def arrive(self):
        before, name = self.position, self.chance.choice(PEOPLE)
        after = self.chance.choice(self.table.game.people)
        typed = Typed(name, someone_new=True)
        self._do(arrivals.arrive, arrivals.Latecomer(typed, after, self.chance.random() < 0.2))
        assert name not in self.here
        self.here.add(name)
        self.happened["return"] += name in before.setup.players
        assert self.position is before or not before.outcome.finished
        check_scores_kept(before, self.position)

    def go(self):
        name = self.chance.choice(PEOPLE)
        ids = {name: person for person, name in self.table.people.items()}
        self._do(arrivals.go, ids.get(name, 0))
        self.here.discard(name)

    def leave(self):
        name = self.chance.choice(self.position.lineup)
        self._enter(f"{self.position.setup.players.index(name) + 1} leave")
        self.here.discard(name)

    def _rule(self):
        rule = self.chance.choice(self.game.house_rules)
        values = list(rule.values) if isinstance(rule, Choice) else (2, 3, 4, 8, 13, 24)
        return rule.key, str(self.chance.choice(values))

    def _new_setup(self):
        order = self.position.people_in_order
        if self.chance.random() < 0.5:
            return NewSetup(tuple(self.chance.sample(order, len(order))), {}, reorders=True)
        return NewSetup(self.position.setup.people, dict([self._rule()]))

    def change(self):
        before, setup = self.position, self._new_setup()
        self._do(moves.change_from_now_on, setup)
        after = self.table.log.cause.position
        assert after.before is before and after.options.items() >= setup.options.items()
        assert not setup.reorders or after.people_in_order == setup.people
        check_scores_kept(before, after)

    def change_all_along(self):
        setup = self._new_setup()
        self._do(moves.edit, moves.EditRequest(Edit((Splice(0),), setup=setup), self.table.version))
        assert self.position.options.items() >= setup.options.items()
        assert not setup.reorders or self.position.people_in_order == setup.people

    def switch_mode(self):
        self._enter(f"track {self.chance.choice(('cards', 'quick', 'scores'))}")

    def end(self):
        line = self.chance.choice(("end", "end", "abandon"))
        self._enter(line)
        assert line == "end" or self.position.outcome.undecided

    def undo(self):
        """It may bring back a leaver, or take out someone who had no need to wait."""
        before, undone = self.position, self.table.log.undoable
        self._do(moves.undo)
        if self.chance.random() < 0.5:
            self._do(moves.redo)
            assert self.position is before
            return
        now = set(self.table.names(self.table.expected))
        assert now >= self.here or undone.entry.kind == "seated"
        self.here = now

    def rematch(self):
        before, tally = self.table, self.table.tally
        self._do(games.rematch, self.chance.random() < 0.3)
        old, new, outcome = before.position, self.position, before.position.outcome
        self.happened[outcome.ending.value] += 1
        assert new.options == {**old.options, **self.game.modes_now(old.state)}
        stayed = [name for name in old.lineup if name in self.here]
        assert " ".join(stayed) in " ".join(n for n in new.lineup * 2 if n in stayed)
        self.ranks[before.game.id] = {p.name: p.rank for p in old.by_person}
        self.wins.update(p.name for p in old.by_person if p.winner)
        assert +Counter({line.name: line.wins for line in tally.lines}) == self.wins
        if tally.champion(2):
            self.happened["champion"] += 1
            self.wins.clear()
        self.check_stored(before)

    def check_stored(self, table):
        """A restart, the export and the history all give the game as it was played."""
        position, db = table.position, self.tables.db
        loaded = load_game(db, table.row, table.game.id)
        exported = read_record(write_record(position).encode())
        for again in (loaded.position, exported):
            assert by_name(again.state) == by_name(position.state)
            assert again.outcome == position.outcome
        assert loaded.waiting_list == table.waiting_list
        for game in games_of_group(db, table.row.id):
            if ranks := self.ranks.get(game.id):
                assert [p.rank for p in game.players] == list(ranks.values())


def check_scores_kept(before, after):
    """Someone who joins a round loses the 0 that they had for missing it. That is all."""
    for was, now in zip(before.outcome.players, after.outcome.players, strict=False):
        rounds = was.rounds or ()
        assert now.name == was.name and was.total in (None, now.total)
        assert (now.rounds or ())[: len(rounds)] in (rounds, rounds[:-1] if was.left else rounds)
        assert was.rank in (None, now.rank)


def check_earned(position):
    """By the moves that were entered, not by the rules' own idea of it."""
    outcome, lines = position.outcome, [line.split() for line in position.lines]
    assert bool(outcome.winners) != outcome.undecided or len(position.setup.players) == 1
    for seat, player in enumerate(outcome.players):
        own = Counter(words[1] for words in lines if words[0] == str(seat + 1))
        if position.game.id == "furruits" and set(own) <= {"late", "join", "leave"}:
            assert player.rank is None
        if not player.winner:
            continue
        if position.game.id == "furruits":
            assert not outcome.ended_early or (player.total and (own["sell"] or own["score"]))
        elif position.game.id == "fruity":
            # A finisher who leaves hands in their basket.
            laid = (len(each.state.players[seat].laid) for each in position.history())
            assert own["finish"] or (3 in laid if own["leave"] else next(laid) == 3)
        else:
            out = [number for words in lines if words[0] == "out" for number in words[1:]]
            played = own["flip"] or own["cover"] or own["replace"]
            # Once someone is out, the advanced rule goes by points, and the luck of the piles.
            counted = position.options["rule"] == "advanced" and (out or not outcome.ended_early)
            assert not player.left and (str(seat + 1) in out or played or counted)
    if position.game.id == "furruits" and isinstance(position.move, End):
        _check_whole_rounds(position)


def _check_whole_rounds(position):
    state = position.before.state
    present = [state.players[seat].by_round for seat in state.playing]
    whole = [n for n in range(3) if all(scores[n] is not None for scores in present)]
    expected = [sum(player.by_round[n] or 0 for n in whole) for player in state.players]
    assert [player.total or 0 for player in position.outcome.players] == expected
