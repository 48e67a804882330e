"""Who is waiting for a seat, and who will sit out the next game.

It is folded from a game's notes, so Undo takes nobody off the list. Whether they are still waiting
is asked of the position, so Undo puts back on the list whoever it unseats.
"""

from itertools import takewhile

from companion.engine.edits import Edit, NewSetup, Splice
from companion.engine.names import name_key
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.seats import Join, Leave
from companion.engine.values import Value, replace
from companion.tables.notes import Arrived, Note, NotWaiting, Renamed, SitsOut


class NextGame(Value):
    #: In playing order.
    players: tuple[str, ...]
    #: It has no seat for them either.
    waiting: tuple[str, ...]
    #: Fewer are left than the game needs. Nobody is put into a solo game unasked.
    too_few: bool


class Comings(Value):
    #: In order of arrival, each with the version of its note.
    arrivals: tuple[tuple[Arrived, int], ...] = ()
    sitting_out: frozenset[str] = frozenset()

    def then(self, note: Note | None, version: int) -> "Comings":
        match note:
            case Arrived(name):
                return Comings((*self._but(name), (note, version)), self.sitting_out - {name})
            case NotWaiting(name):
                return Comings(self._but(name), self.sitting_out)
            case SitsOut(name):
                return Comings(self._but(name), self.sitting_out | {name})
            case Renamed(names):
                return self._renamed(dict(names))
        return self

    def waiting(self, position: Position) -> list[Arrived]:
        """Each person once and in the game's spelling, whatever was renamed or merged since."""
        if not self.arrivals:
            return []
        players = {name_key(name): name for name in position.setup.players}
        latest = {name_key(note.name): (note, since) for note, since in self.arrivals}
        return [
            replace(note, name=players.get(key, note.name))
            for key, (note, since) in latest.items()
            if key not in players or not _has_sat(position, players[key], since)
        ]

    def expected(self, position: Position) -> list[str]:
        """Everyone who wants to play the next game, in playing order."""
        waiting = self.waiting(position)
        order = list(names_in_order(position))
        for each in waiting:
            if each.name not in order:
                place = order.index(each.after) + 1 if each.after in order else len(order)
                order.insert(place, each.name)
        here = {*position.lineup, *(each.name for each in waiting)} - self.sitting_out
        return [name for name in order if name in here]

    def next_game(self, position: Position) -> NextGame:
        """A rematch seats those who are waiting, first come first served."""
        expected, waiting = self.expected(position), [n.name for n in self.waiting(position)]
        least, unseated = min(2, len(position.setup.players)), list[str]()
        while waiting and len(expected) > least and not _has_room(position, expected):
            unseated.insert(0, waiting.pop())
            expected.remove(unseated[0])
        return NextGame(tuple(expected), tuple(unseated), len(expected) < least)

    def _but(self, name: str) -> tuple[tuple[Arrived, int], ...]:
        return tuple(each for each in self.arrivals if name_key(each[0].name) != name_key(name))

    def _renamed(self, names: dict[str, str]) -> "Comings":
        def new(name: str) -> str:
            return names.get(name, name)

        arrivals = (
            (replace(note, name=new(note.name), after=new(note.after)), since)
            for note, since in self.arrivals
        )
        return Comings(tuple(arrivals), frozenset(map(new, self.sitting_out)))


NOBODY = Comings()


def names_in_order(position: Position) -> tuple[str, ...]:
    """Those who are away too."""
    return tuple(position.setup.players[seat] for seat in position.order)


def seating(position: Position, arrived: Arrived) -> Edit | None:
    """The edit that seats them, if they can sit down now. Whoever had a seat gets it back."""
    players, write = position.setup.players, position.game.notation.write
    seat, after = _seat(position, arrived.name), _seat(position, arrived.after)
    too_soon = position.game.round and position.game.round(position.state) <= arrived.after_round
    if arrived.next_game or too_soon or not position.can_seat(seat):
        return None
    if seat is not None:
        return Edit((Splice(position.length, 0, (write(Join(seat)),)),))
    first, now = (tuple(map(write, moves)) for moves in position.arrival(after))
    splices = Splice(0, 0, first), Splice(position.length, 0, now)
    return Edit(splices, setup=NewSetup((*players, arrived.name), {}))


def _seat(position: Position, name: str) -> int | None:
    players = position.setup.players
    return players.index(name) if name in players else None


def _has_sat(position: Position, name: str, since: int) -> bool:
    """They are playing; or they have played since that version, and left again."""
    seat = position.setup.players.index(name)
    later = takewhile(lambda each: each.mark > since, position.history())
    return seat not in position.absent or any(each.move == Leave(seat) for each in later)


def _has_room(position: Position, players: list[str]) -> bool:
    try:
        position.rematch(players=players)
    except Refusal:
        return False
    return True
